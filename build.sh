#!/bin/sh
# Builds, serves, tests, benchmarks and releases debscope. Each command installs what it needs.
set -eu
cd "$(dirname "$0")"

usage() {
	cat <<-'END'
		Usage: ./build.sh [COMMAND]

		  (none)          write the site to dist/, and the whole product to dist/debscope.html
		  serve           build, then serve the site on loopback (PORT, 8080 by default)
		  test [FILTER]   run the linters, the Go tests and the browser tests, or the steps that FILTER names
		  bench [FILTER]  time the page beside the native tools, or only the cases that FILTER names
		  fuzz [SECONDS]  run each fuzz target for so long (60 by default)
		  release         write the site as an archive, the single file and SHA256SUMS to release/

		DIST names another folder to build into. CHROMIUM names a browser that is not on PATH.
	END
}

need() {
	command -v "$1" >/dev/null && return
	echo "debscope is built with $2, and $1 is not on PATH. Get it from $3" >&2
	exit 1
}

task=${1:-build}
case $task in
build | serve | test | bench | fuzz | release) ;;
help | -h | --help) usage && exit ;;
*) usage >&2 && exit 2 ;;
esac
[ $# -eq 0 ] || shift

need go Go https://go.dev/dl/
need node Node.js https://nodejs.org/
need npm npm https://nodejs.org/
exec node tools/main.mjs "$task" "$@"
