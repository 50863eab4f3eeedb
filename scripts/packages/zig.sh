# shellcheck shell=bash disable=SC2154  # common.sh and cross.sh set the variables
# The programs for Windows, macOS and any Linux, which Zig cross-compiles.

# download_sources FOLDER PACKAGE...: Debian's sources of these, with lists of its own, so that apt's stay as they are.
download_sources() (
  local options=(-qq -o Dir::Etc::SourceList="$1/sources.list" -o Dir::Etc::SourceParts=- -o Dir::State::Lists="$1/lists"
    -o Dir::Cache="$1" -o APT::Sandbox::User="$(id -un)")
  mkdir -p "$1/lists/partial"
  cd "$1" || return 1
  shift
  apt-cache madison "$@" | awk -F ' [|] ' '{ split($3, at, "[ ]"); sub("/", " ", at[2]); print "deb-src", at[1], at[2] }' |
    sort -u >sources.list
  apt-get "${options[@]}" update && apt-get "${options[@]}" source --download-only "$@"
)

# The two libraries that are not header-only, in the versions whose headers are installed.
fetch_library_sources() {
  local scratch=$library_sources/download boost
  [[ ! -e $library_sources/fetched ]] || return 0
  has_apt || {
    echo "This package is built on Debian or Ubuntu, from their libraries' sources."
    return 1
  }
  echo "Fetching the sources of Boost.Program_options and libmd into $library_sources"
  install_packages xz-utils
  as_root apt-get update -qq || true
  boost=$(dpkg-query -W -f '${Depends}' "libboost-program-options-dev:$(dpkg --print-architecture)")
  rm -rf "$scratch"
  download_sources "$scratch" "${boost%% *}" libmd-dev
  mkdir -p "$library_sources"/{program_options,libmd}
  tar -xf "$scratch"/boost*.orig.tar.?z -C "$library_sources/program_options" --wildcards --strip-components 4 \
    '*/libs/program_options/src/*'
  tar -xf "$scratch"/libmd*.orig.tar.?z -C "$library_sources/libmd" --strip-components 1
  rm -r "$scratch"
  touch "$library_sources/fetched"
} >&2 </dev/null

# use_zig TARGET: installs what is missing, and sets zig_flags to CMake's flags for that target of Zig's.
use_zig() {
  install_toolchain zig 0.15.2
  link_library_headers
  fetch_library_sources
  zig_flags=(-DCMAKE_TOOLCHAIN_FILE="$root/scripts/packages/zig.cmake" -DSETTE_ZIG="$root/build-tools/zig/bin/zig"
    -DSETTE_ZIG_TARGET="$1" -DSETTE_LIBRARY_SOURCES="$library_sources" -DSETTE_TESTS=OFF -DSETTE_WERROR=ON
    -DSETTE_QRCODE_JS=/usr/share/javascript/qrcode-generator/qrcode.js -DCMAKE_CXX_COMPILER_LAUNCHER=)
}

# archive_for SYSTEM TARGET CPACK_GENERATOR: builds in build-SYSTEM, and packs what `cmake --install` would install.
archive_for() {
  local folder=$root/build-$1
  use_zig "$2"
  build "$folder" sette "${zig_flags[@]}" -DCPACK_SYSTEM_NAME="$1"
  rm -rf "$folder/archive" "$dist"/sette-*-"$1".*
  cpack --config "$folder/CPackConfig.cmake" -G "$3" -B "$folder/archive"
  mv "$folder"/archive/sette-* "$dist"
}

package_windows() { archive_for windows-x86_64 x86_64-windows-gnu ZIP; }

package_linux() {
  archive_for linux-x86_64 x86_64-linux-musl TGZ
  archive_for linux-arm64 aarch64-linux-musl TGZ
}

package_macos() { archive_for macos-arm64 aarch64-macos.13.0 TGZ; }
