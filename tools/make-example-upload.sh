#!/bin/sh
# Makes the upload in web/examples/upload anew, with dpkg-dev and gnupg. Its key is destroyed afterwards, so it can never
# vouch for anything else.
set -eu
out=$(cd "$(dirname "$0")/../web/examples" && pwd)/upload
work=$(mktemp -d)
export GNUPGHOME="$work/gnupg"
trap 'gpgconf --kill all; rm -rf "$work"' EXIT
team='Example packaging team <packages@example.org>'

mkdir -m 700 "$GNUPGHOME"
gpg --batch --quiet --passphrase '' --quick-generate-key "$team" ed25519 sign never

mkdir -p "$work/rain-gauge-1.2/debian/source"
cd "$work/rain-gauge-1.2"
printf '#!/bin/sh\necho "0.0 mm"\n' >rain-gauge
tar -czf ../rain-gauge_1.2.orig.tar.gz --owner=0 --group=0 rain-gauge
echo '3.0 (quilt)' >debian/source/format
cat >debian/control <<END
Source: rain-gauge
Section: science
Priority: optional
Maintainer: $team
Build-Depends: libsensor-dev (>= 3.1) [linux-any], script3 <!nocheck>
Rules-Requires-Root: no

Package: rain-gauge
Architecture: all
Depends: station-daemon (>= 2.4)
Description: counts the tips of a rain gauge
 A made-up package that belongs to the made-up weather station.
END
cat >debian/changelog <<END
rain-gauge (1.2-1) unstable; urgency=medium

  * New upstream release.
    - Counts melted snow too.
    - No longer loses a tip when the bucket turns over exactly at midnight,
      which made dry days of some wet ones.
  * Depend on the daemon that has the new sensor protocol.

 -- $team  $(date -Ru)
END
cat >debian/rules <<'END'
#!/usr/bin/make -f
clean build:
binary:
	install -D rain-gauge debian/tmp/usr/bin/rain-gauge
	mkdir debian/tmp/DEBIAN
	dpkg-gencontrol
	dpkg-deb --root-owner-group --build debian/tmp ..
END
chmod +x debian/rules
dpkg-buildpackage --no-check-builddeps --sign-key="$(gpg --list-keys --with-colons | awk -F: '/^fpr/ { print $10 }')"

rm -rf "$out"
mkdir "$out"
cp ../rain-gauge_* "$out"
gpg --armor --export >"$out/key.asc"
