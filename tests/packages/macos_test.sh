#!/usr/bin/env bash
# What can be told of the program for macOS without running it: macos_test.sh ARCHIVE
set -euo pipefail
scratch=$(mktemp -d)
trap 'rm -rf "$scratch"' EXIT

tar -xf "$1" -C "$scratch" --strip-components 1
file "$scratch/bin/sette" | grep 'Mach-O 64-bit arm64 executable'
libraries=$(llvm-objdump-19 --macho --dylibs-used "$scratch/bin/sette" | awk 'NR > 1 { print $1 }')
echo "It needs $libraries"
[[ $libraries == /usr/lib/libSystem.B.dylib ]]
