#!/usr/bin/env bash
# Packs a .deb, unpacks it elsewhere, and uses what it holds: deb_test.sh BUILD_FOLDER
set -euo pipefail
scratch=$(mktemp -d)
trap 'rm -rf "$scratch"' EXIT

cpack --config "$1/CPackConfig.cmake" -B "$scratch"
dpkg-deb --field "$scratch"/*.deb Depends | grep httplib
dpkg-deb --extract "$scratch"/*.deb "$scratch/root"
python3 "$(dirname "$0")/try_installed.py" "$scratch/root/usr/bin"
