#!/bin/sh
# usage: judge_vouch.sh NAME REFUSAL COMPILER ARGUMENT...
# Builds, and fails with REFUSAL if the free function that the driver calls is the library's. Where
# that could be so, the driver leaves a mark in the program, and unoptimised assembly settles it: a
# library's function is in std or is not defined there.
set -e
name=$1 refusal=$2
shift 2
"$@"
grep -qs 'judge is in d[o]ubt' ./* || exit 0

refuse() {
  echo "$refusal" >&2
  exit 1
}

mv program judge_built
"$@" -w -S -O0 -fno-builtin -fno-sanitize=all
calls=$(sed -n '/judge_call_begins/,/\.size/p' program | grep -E '^\s*(call|bl|jal)q?\s' || true)
for symbol in $(echo "$calls" | grep -oE "\s($name|_Z\w*[0-9]$name\w*)\b"); do
  case $symbol in
    _ZSt* | _ZNSt*) refuse ;;
    *) grep -q "^$symbol:" program || refuse ;;
  esac
done
mv judge_built program
