#!/bin/sh
# usage: judge_build.sh COMPILER_FLAG... FILE...
# Compiles and links against $LIBRARY, which library.sh made. `go build` would want to write there.
set -e
for tools in "$GOROOT"/pkg/tool/linux_*; do :; done
"$tools/compile" -p main -complete -pack -dwarf=false -trimpath "$PWD" -I "$LIBRARY" -o main.a "$@"
# The sources may have lain in a folder of this name.
rm -rf program
"$tools/link" -s -w -buildmode=exe -L "$LIBRARY" -o program main.a
rm main.a
