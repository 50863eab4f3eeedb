#!/usr/bin/env bash
# What scripts/run asks of Homebrew and CMake on macOS, with stand-ins for those that log their arguments.
set -euo pipefail
scratch=$(mktemp -d)
trap 'rm -rf "$scratch"' EXIT
cd "$(dirname "$0")/../.."
mkdir -p "$scratch"/{bin,scripts,build,"home brew"/opt/{cmake,ninja,ccache,fmt,doctest}}
cp scripts/{run,common.sh} "$scratch/scripts"
cd "$scratch"

# stand_in FILE SCRIPT
stand_in() { printf '#!/usr/bin/env bash\n%s\n' "$2" >"$1" && chmod +x "$1"; }
run() { PATH=$scratch/bin:/usr/bin:/bin scripts/run "$@"; }

stand_in bin/uname 'echo Darwin'
stand_in bin/sysctl 'echo 1'
stand_in bin/cmake 'echo "cmake $*" >>calls'
stand_in build/sette 'echo "sette $*"'

status=0
run bench 2>errors || status=$?
[[ $status != 0 && ! -e calls ]]
grep 'Homebrew' errors

# shellcheck disable=SC2016  # the stand-in expands these
stand_in bin/brew '[[ $1 == install ]] || exec echo "$PWD/home brew"
echo "brew $*" >>calls && cd "home brew/opt" && mkdir "${@:2}"'
[[ $(run bench) == "sette bench" ]]
[[ $(run gui) == "sette gui" ]]
[[ $(grep ^brew calls) == "brew install llvm boost spdlog nlohmann-json libmd" ]]
grep -F -- "-DCMAKE_CXX_COMPILER=$scratch/home brew/opt/llvm/bin/clang++ -DCMAKE_PREFIX_PATH=$scratch/home brew" calls
grep -- '--target sette --parallel 1$' calls
