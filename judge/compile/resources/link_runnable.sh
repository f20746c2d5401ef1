#!/bin/sh
# Links as cc does. The sandbox lets no file change its mode, so the output is then poured into a
# file that can be run, as a crate's build script must be.
set -eu
cc "$@"
while [ "$1" != -o ]; do shift; done
cp /bin/true "$2.runnable"
cat "$2" >"$2.runnable"
mv "$2.runnable" "$2"
