# shellcheck shell=bash
# What the scripts share: installing what is missing, and building. All chatter goes to standard error.

root=$(cd "$(dirname "${BASH_SOURCE[0]}")/.." && pwd)
build_packages=(g++ cmake make ninja-build ccache libboost-program-options-dev libspdlog-dev libfmt-dev
  nlohmann-json3-dev libmd-dev doctest-dev node-qrcode-generator)
# Homebrew's LLVM, since Apple's own C++ library long lacked std::jthread.
formulae=(llvm cmake ninja ccache boost spdlog fmt nlohmann-json libmd doctest)
# shellcheck disable=SC2034  # for the scripts that read this file
deb_packages=(dpkg-dev file)
requirements='a C++20 compiler (g++ 11 or clang 16 and later), CMake 3.22, Ninja or make, Boost 1.74 with a static
Boost.Program_options, fmt 8, spdlog 1.9, nlohmann-json 3.10 and libmd, or later versions; the tests also need doctest,
Python 3, Node.js and Chromium'

has_apt() { command -v apt-get >/dev/null && command -v dpkg-query >/dev/null; }

is_macos() { [[ $(uname -s) == Darwin ]]; }

as_root() {
  if [[ $(id -u) == 0 ]]; then
    "$@"
  else
    command -v sudo >/dev/null && sudo "$@"
  fi
}

# A name may end in an architecture, as in libmd-dev:arm64.
is_installed() {
  local architecture=${1##*:}
  [[ $1 == *:* ]] || architecture=$(dpkg --print-architecture)
  [[ $(dpkg-query -W -f '<${Architecture} ${db:Status-Status}>' "${1%:*}" 2>/dev/null) =~ \<(all|$architecture)\ installed ]]
}

# Installs those of the named Debian packages that are missing. On other systems it does nothing.
install_packages() {
  has_apt || return 0
  local package missing=()
  for package in "$@"; do
    is_installed "$package" || missing+=("$package")
  done
  [[ ${#missing[@]} -gt 0 ]] || return 0
  echo "Installing ${missing[*]}"
  as_root apt-get update -qq || true # one broken source need not stop the others
  as_root env DEBIAN_FRONTEND=noninteractive apt-get install -y -qq --no-install-recommends "${missing[@]}" || {
    echo "Could not install them. As root, run: apt-get install ${missing[*]}"
    return 1
  }
} >&2 </dev/null

# Installs those of Homebrew's formulae that are missing. This file keeps to Bash 3.2, which macOS has.
install_formulae() {
  command -v brew >/dev/null || {
    echo "On macOS the scripts install the compiler and libraries with Homebrew. Install it from https://brew.sh first."
    return 1
  }
  local formula prefix missing=()
  prefix=$(brew --prefix)
  for formula in "${formulae[@]}"; do
    [[ -e $prefix/opt/$formula ]] || missing+=("$formula")
  done
  [[ ${#missing[@]} -gt 0 ]] || return 0
  echo "Installing ${missing[*]}"
  brew install "${missing[@]}"
} >&2 </dev/null

# Those that this process may use, by its affinity mask and its container's quota.
cores() {
  local count quota=max period
  if is_macos; then count=$(sysctl -n hw.logicalcpu); else count=$(env -u OMP_NUM_THREADS nproc); fi
  [[ ! -r /sys/fs/cgroup/cpu.max ]] || read -r quota period </sys/fs/cgroup/cpu.max
  [[ $quota == max ]] || ((quota >= count * period)) || count=$(((quota + period - 1) / period))
  echo "$count"
}

# A run with nothing to build stays quiet.
without_chatter() {
  sed -uE '/^(Not searching for unused|-- (Configuring|Generating) done|-- Build files have|ninja: no work)|Re-checking glob/d'
}

# configure FOLDER [CMAKE_FLAG...]
configure() { configure_from "$root" "$@"; }

# configure_from SOURCE FOLDER [CMAKE_FLAG...]
configure_from() {
  local source=$1 folder=$2 cmake_flags
  shift 2
  if is_macos; then install_formulae; else install_packages "${build_packages[@]}"; fi || return 1
  cmake_flags=(-DCMAKE_CXX_COMPILER_LAUNCHER="$(command -v ccache || true)")
  if is_macos; then
    cmake_flags+=(-DCMAKE_CXX_COMPILER="$(brew --prefix)/opt/llvm/bin/clang++" -DCMAKE_PREFIX_PATH="$(brew --prefix)")
  fi
  [[ -e $folder/CMakeCache.txt ]] || ! command -v ninja >/dev/null || cmake_flags+=(-G Ninja)
  if ! cmake -S "$source" -B "$folder" --log-level=WARNING -DCMAKE_BUILD_TYPE=Release -DCMAKE_TARGET_MESSAGES=OFF \
    --no-warn-unused-cli "${cmake_flags[@]}" "$@" | without_chatter; then
    echo "Sette needs $requirements."
    return 1
  fi
} >&2 </dev/null

# build FOLDER TARGETS [CMAKE_FLAG...]
build() {
  local folder=$1 targets
  read -ra targets <<<"$2"
  shift 2
  configure "$folder" "$@" || return 1
  cmake --build "$folder" --target "${targets[@]}" --parallel "$(cores)" | without_chatter || {
    echo "The build failed. Sette needs $requirements."
    return 1
  }
} >&2 </dev/null

# Installs Chromium, and the tools that test and check the GUI's page, unless they are up to date.
install_page_tools() {
  command -v npm >/dev/null || install_packages nodejs npm || return 1
  [[ -n ${CHROMIUM:-} ]] || command -v chromium chromium-browser google-chrome >/dev/null ||
    install_packages chromium || return 1
  install_packages fonts-dejavu-core || return 1
  cmp -s "$root/package-lock.json" "$root/node_modules/installed.json" && return 0
  if ! npm ci --prefix "$root" --ignore-scripts --no-audit --no-fund --loglevel=error; then
    echo "The GUI's tests need Node.js 18 or later, and a way to reach npm's registry."
    return 1
  fi
  cp "$root/package-lock.json" "$root/node_modules/installed.json"
} >&2 </dev/null

venv=$root/build-lab
# shellcheck disable=SC2034  # for the scripts that read this file
with_python=-DSETTE_PYTHON=$venv/bin/python

# Makes the Python environment, with the package `sette` in it, unless it is up to date.
install_lab() {
  cmp -s "$root/pyproject.toml" "$venv/installed.toml" && "$venv/bin/python" -c 'import sette.lab' && return 0
  install_packages python3 python3-dev python3-venv ca-certificates || return 1
  echo "Installing sette-lab, JAX, Dask, Optuna, OpenSpiel and PettingZoo into $venv"
  if ! { python3 -m venv "$venv" && "$venv/bin/pip" install --quiet --disable-pip-version-check -e "${root}[all]" nanobind; }; then
    echo "sette-lab needs Python 3.10 or later with venv, and a way to reach PyPI."
    return 1
  fi
  cp "$root/pyproject.toml" "$venv/installed.toml"
} >&2 </dev/null
