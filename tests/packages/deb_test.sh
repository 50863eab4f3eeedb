#!/usr/bin/env bash
# Packs a .deb, unpacks it elsewhere, and uses what it holds: deb_test.sh BUILD_FOLDER
set -euo pipefail
scratch=$(mktemp -d)
trap 'rm -rf "$scratch"' EXIT

cpack --config "$1/CPackConfig.cmake" -B "$scratch"
# The binary gets copied to other machines, so it may need only the C and C++ runtimes.
dpkg-deb --field "$scratch"/*.deb Depends | grep -Ex '((libc6|libgcc-s1|libstdc\+\+6) \([^)]*\)(, )?)+'
dpkg-deb --extract "$scratch"/*.deb "$scratch/root"
python3 "$(dirname "$0")/try_installed.py" "$scratch/root/usr/bin" InstalledTest
