#!/usr/bin/env bash
# Runs test_windows.py in a Wine of its own: windows_test.sh NATIVE_PROGRAM ZIP [UNITTEST_ARGUMENT...]
set -euo pipefail
SETTE=$(realpath "$1")
WINEPREFIX=$(mktemp -d)
SETTE_EXE=$WINEPREFIX/sette.exe
export SETTE SETTE_EXE WINEPREFIX WINEDEBUG=-all LC_ALL=C.UTF-8 PYTHONPATH=../support
trap 'wineserver --kill || true; wineserver --wait; rm -rf "$WINEPREFIX"' EXIT
unzip -qj "$2" '*/bin/*' -d "$WINEPREFIX"
shift 2

# Wine's services start here and stay, or they would hold a test's pipes open.
wineserver --persistent &>/dev/null
wine wineboot --init &>/dev/null </dev/null
cd "$(dirname "$0")"
python3 -B -m unittest -v "${@:-test_windows}"
