# shellcheck shell=bash disable=SC2154  # common.sh and cross.sh set the variables
# The static site and the npm package, which share the engine's two WebAssembly builds.

emscripten=$root/build-tools/emscripten

# build_wasm FOLDER TARGETS COMPILER_FLAGS
build_wasm() (
  install_toolchain emscripten 4.0.9
  install_toolchain binaryen 121 # the one that comes with it is too old for its flags
  link_library_headers
  export PATH=$emscripten/bin:$PATH EM_BINARYEN_ROOT=$root/build-tools/binaryen
  # Its libc++ counts std::jthread as experimental.
  build "$root/$1" "$2" -DCMAKE_TOOLCHAIN_FILE="$(em-config EMSCRIPTEN_ROOT)/cmake/Modules/Platform/Emscripten.cmake" \
    -DSETTE_LIBRARY_SOURCES="$library_sources" -DSETTE_TESTS=OFF \
    -DCMAKE_CXX_FLAGS="-msimd128 -D_LIBCPP_ENABLE_EXPERIMENTAL -Wno-version-check $3"
)

# copy_licences FOLDER: Sette's, and those of the libraries that are compiled in.
copy_licences() {
  local library sources
  sources=$(dirname "$(readlink -f "$emscripten/bin/emcc")")
  install -D -m 644 "$root/LICENSE" "$1/licences/sette.txt"
  install -m 644 "$sources/LICENSE" "$1/licences/emscripten.txt"
  install -m 644 "$sources/system/lib/libc/musl/COPYRIGHT" "$1/licences/musl.txt"
  for library in libfmt-dev libspdlog-dev nlohmann-json3-dev node-qrcode-generator; do
    install -m 644 "/usr/share/doc/$library/copyright" "$1/licences/$library.txt"
  done
}

# copy_engine FOLDER FILE...: both builds, with those of the npm package's files.
copy_engine() {
  local folder=$1 file
  shift
  # Asyncify cannot unwind WebAssembly's own exceptions, so the build without threads has JavaScript's.
  build_wasm build-wasm "sette referee" -fexceptions
  build_wasm build-wasm-threads sette "-pthread -fwasm-exceptions"
  copy_licences "$folder"
  cp "$root"/build-wasm/sette.{js,wasm} "$root"/build-wasm-threads/sette-threads.{js,wasm} "$folder"
  for file in "$@"; do
    cp "$root/protocol/web/package/$file" "$folder"
  done
}

browser_files=(browser.js connection.js module.js subworkers.js web_worker.js worker.js)
project_version() { sed -nE 's/^project\(Sette VERSION ([0-9.]+).*/\1/p' "$root/CMakeLists.txt"; }

package_npm() {
  local folder=$root/build-wasm/npm
  install_page_tools
  rm -rf "$folder"
  copy_engine "$folder" "${browser_files[@]}" node.js node_worker.js cli.js package.json
  cp "$root/docs/web/npm.md" "$folder/README.md"
  "$root/node_modules/.bin/tsc" -p "$root/protocol/web/tsconfig.json" --noEmit false --declaration \
    --emitDeclarationOnly --outDir "$folder"
  (cd "$folder" && npm pkg set version="$(project_version)" && npm pack --silent --pack-destination "$dist")
}

# The folder dist/site, and an archive of it.
package_web() {
  local site=$dist/site size
  install_packages librsvg2-bin zip
  rm -rf "$site" "$dist"/sette-*-site.zip
  cp -r "$root/protocol/gui/page" "$site"
  copy_engine "$site/engine" "${browser_files[@]}"
  cp "$root"/build-wasm/referee.{js,wasm} "$site/site"
  { cat /usr/share/javascript/qrcode-generator/qrcode.js && echo 'export default qrcode;'; } >"$site/vendor/qrcode.js"
  find "$site" -name '*.d.ts' -delete
  for size in 192 512; do
    rsvg-convert --width $size --output "$site/site/icon-$size.png" "$site/icon.svg"
  done
  "$emscripten/bin/node" "$root/scripts/packages/web_site.js" "$site"
  (cd "$dist" && zip -qr "sette-$(project_version)-site.zip" site)
}
