# shellcheck shell=bash disable=SC2154  # common.sh sets the variables

package_deb() {
  install_packages "${deb_packages[@]}"
  build "$root/build" sette
  cpack --config "$root/build/CPackConfig.cmake" -B "$root/build/deb"
  mv "$root"/build/deb/*.deb "$dist"
}
