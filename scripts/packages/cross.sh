# shellcheck shell=bash disable=SC2154  # common.sh sets the variables
# What the builds for other systems share: their compilers, and the libraries' sources.

# install_toolchain NAME VERSION: installs a compiler from conda-forge into build-tools/NAME, unless it is there.
install_toolchain() {
  [[ -n $(compgen -G "$root/build-tools/$1/conda-meta/$1-$2-*") ]] && return 0
  command -v micromamba >/dev/null || {
    echo "This package needs micromamba, to install $1 $2 from conda-forge."
    return 1
  }
  echo "Installing $1 $2 into $root/build-tools/$1"
  micromamba create --yes --quiet --override-channels --channel conda-forge --prefix "$root/build-tools/$1" "$1=$2"
} >&2 </dev/null

library_sources=$root/build-tools/libraries

# Links the portable libraries' headers into a folder of their own, since /usr/include holds this system's C library too.
link_library_headers() {
  local library
  install_packages "${build_packages[@]}" || return 1
  mkdir -p "$library_sources/include"
  for library in boost fmt nlohmann spdlog; do
    ln -sfn "/usr/include/$library" "$library_sources/include/$library"
  done
}
