#!/bin/sh
# usage: build_crates.sh CARGO RUSTC CARGO_HOME
# Builds the dependencies of Cargo.toml. It leaves each as libNAME.rlib or libNAME.so, and all that
# they need in deps/.
set -eu
export RUSTC="$2" CARGO_HOME="$3" CARGO_TARGET_DIR=target RUSTC_WRAPPER='' \
  RUSTFLAGS="-Clinker=$PWD/link_runnable.sh"

if ! "$1" build --release --offline --verbose --color never --jobs 2 2>log; then
  grep -v '^ *\(Running\|Compiling\|process didn.t exit\) ' log >&2
  exit 1
fi
grep -e '--crate-name judge_crates ' log | grep -o -e '--extern [^ `]*' | while IFS=' =' read -r _ name path; do
  cp "$path" "lib$name.${path##*.}"
done
mkdir deps
find target/release/deps \( -name '*.rlib' -o -name '*.so' \) -exec mv -t deps {} +
rm -r target log
