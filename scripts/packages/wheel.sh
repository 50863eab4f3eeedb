# shellcheck shell=bash disable=SC2154  # common.sh, cross.sh and zig.sh set the variables

# Debian's pyconfig.h includes one from the folder of this system's C library, which Zig must not see.
link_python_headers() {
  local folder
  folder=$(g++ -print-multiarch)
  mkdir -p "$library_sources/python/$folder"
  find "/usr/include/$folder" -maxdepth 1 -name 'python3*' -exec ln -sfn {} "$library_sources/python/$folder/" \;
}

# Zig links the C++ library in, and builds for a glibc as old as manylinux2014's.
package_wheel() {
  local folder=$root/build-wheel
  install_packages python3 python3-dev python3-venv
  use_zig "$(uname -m)-linux-gnu.2.17"
  link_python_headers
  python3 -m venv "$folder"
  "$folder/bin/pip" install --quiet --disable-pip-version-check 'auditwheel>=6' patchelf
  rm -rf "$folder/untagged" "$dist"/sette-*.whl
  "$folder/bin/pip" wheel --disable-pip-version-check --no-deps --wheel-dir "$folder/untagged" "$root" \
    --config-settings build-dir="$folder/cmake" --config-settings cmake.args="$(IFS=';' && echo "${zig_flags[*]}")"
  PATH=$folder/bin:$PATH auditwheel repair --plat "manylinux_2_17_$(uname -m)" --only-plat --wheel-dir "$dist" \
    "$folder"/untagged/*.whl
}
