#!/bin/sh
# Runs the script or binary $1, also where it has lost the right to be executed.
file=$1
shift
if [ -x "$file" ]; then exec "$file" "$@"; fi
read -r first <"$file"
# shellcheck disable=SC2086 # the interpreter may have an argument
case $first in
'#!'*) exec ${first#??} "$file" "$@" ;;
*) exec /bin/sh "$file" "$@" ;;
esac
