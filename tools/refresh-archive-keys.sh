#!/bin/sh
# Rewrites the built-in keys of Debian's archive from the package debian-archive-keyring.
#
# Usage: tools/refresh-archive-keys.sh [debian-archive-keyring_VERSION_all.deb]
#
# Without a file, apt fetches and authenticates the package. A file that you name is taken on trust.
set -eu

package=debian-archive-keyring
target=$(cd "$(dirname "$0")/../inspect/signature/archive" && pwd)
work=$(mktemp -d)
trap 'rm -rf "$work"' EXIT

fail() {
  echo "$0: $1" >&2
  exit 1
}

case $# in
  0) (cd "$work" && apt-get download "$package" && mv ./*.deb package.deb) ;;
  1) cp -- "$1" "$work/package.deb" ;;
  *) fail "name one .deb, or none" ;;
esac
[ "$(dpkg-deb --field "$work/package.deb" Package)" = "$package" ] || fail "this is not the package $package"
version=$(dpkg-deb --field "$work/package.deb" Version)
dpkg-deb --extract "$work/package.deb" "$work/files"

# A minimal export drops the certifications by other keys, and keeps self-signatures and revocations.
gpg --homedir "$work" --batch --quiet --no-autostart --import "$work/files/usr/share/keyrings/$package.gpg"
gpg --homedir "$work" --batch --no-autostart --export-options export-minimal --export >"$work/keys.gpg"
[ -s "$work/keys.gpg" ] || fail "the package holds no keys"

cp "$work/keys.gpg" "$target/keys.gpg"
echo "$version" >"$target/version"
gpg --homedir "$work" --batch --no-autostart --show-keys "$target/keys.gpg"
echo "These are now the built-in keys, from $package $version."
