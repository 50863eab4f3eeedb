# shellcheck shell=bash disable=SC2154  # common.sh sets the variables

package_wheel() {
  install_packages "${build_packages[@]}" python3 python3-dev python3-venv
  python3 -m venv "$root/build-wheel"
  "$root/build-wheel/bin/pip" wheel --disable-pip-version-check --no-deps --wheel-dir "$dist" "$root"
}
