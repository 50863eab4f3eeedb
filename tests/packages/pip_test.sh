#!/usr/bin/env bash
# Installs a wheel or a git URL into a new environment, and uses it: pip_test.sh REQUIREMENT
set -euo pipefail
scratch=$(mktemp -d)
trap 'rm -rf "$scratch"' EXIT

python3 -m venv "$scratch"
"$scratch/bin/pip" install --quiet --disable-pip-version-check "$1"
python3 "$(dirname "$0")/try_installed.py" "$scratch/bin" WheelTest
