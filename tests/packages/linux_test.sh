#!/usr/bin/env bash
# Uses the static programs, on an x86-64 machine: linux_test.sh NATIVE_PROGRAM X86_64_ARCHIVE ARM64_ARCHIVE
set -euo pipefail
# shellcheck source=scripts/common.sh
source "$(dirname "$0")/../../scripts/common.sh"
scratch=$(mktemp -d)
trap 'as_root rm -rf --one-file-system "$scratch"' EXIT

# expect_same WHAT ONE OTHER
expect_same() {
  echo "$1: $2, and natively $3"
  [[ -n $2 && $2 == "$3" ]]
}

bench_count() { "$@" bench | tail -n 1 | cut -d ' ' -f 1; }
instructions() { "$@" speedtest --seconds 1 | sed -n 's/^Instructions *: //p'; }

# Installs Debian 11's essential packages, from the mirror that this machine uses unless DEBIAN_MIRROR names another.
make_debian_11() {
  local mirror=${DEBIAN_MIRROR:-}
  [[ -n $mirror ]] || mirror=$(apt-cache madison debootstrap | awk '$5 !~ /security/ { print $5; exit }')
  as_root debootstrap --variant=minbase bullseye "$1" "$mirror" >"$scratch/debootstrap.log" ||
    { tail "$scratch/debootstrap.log" && return 1; }
  grep '^11\.' "$1/etc/debian_version"
}

mkdir "$scratch"/{x86_64,arm64}
tar -xf "$2" -C "$scratch/x86_64" --strip-components 1
tar -xf "$3" -C "$scratch/arm64" --strip-components 1
x86_64=$scratch/x86_64/bin/sette arm64=$scratch/arm64/bin/sette
file "$x86_64" | grep 'x86-64.*statically linked'
file "$arm64" | grep 'aarch64.*statically linked'

count=$(bench_count "$1")
expect_same "bench on x86-64" "$(bench_count "$x86_64")" "$count"
expect_same "bench on x86-64 without AVX2" "$(bench_count qemu-x86_64 -cpu qemu64 "$x86_64")" "$count"
expect_same "bench on Arm" "$(bench_count qemu-aarch64 "$arm64")" "$count"
expect_same instructions "$(instructions "$x86_64")" "$(instructions "$1")"

python3 "$(dirname "$0")/try_installed.py" "$scratch/x86_64/bin" InstalledTest

make_debian_11 "$scratch/debian"
as_root cp "$x86_64" "$scratch/debian/usr/local/bin"
as_root chroot "$scratch/debian" env PATH=/usr/local/bin sette match --each nodes=50 --games 2 --json |
  python3 -c 'import json, sys; assert json.load(sys.stdin)["games"] == 2'
echo "It played two games in Debian 11."
