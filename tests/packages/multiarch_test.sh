#!/usr/bin/env bash
# Checks what the scripts take to be installed once dpkg has a second architecture, with stand-ins for dpkg's programs.
set -euo pipefail
# shellcheck source=scripts/common.sh
source "$(dirname "${BASH_SOURCE[0]}")/../../scripts/common.sh"

# shellcheck disable=SC2317  # is_installed calls these two
dpkg() { echo amd64; }
# shellcheck disable=SC2317
dpkg-query() {
  case ${*: -1} in
    both) printf '<amd64 installed><arm64 installed>' ;;
    foreign) printf '<amd64 not-installed><arm64 installed>' ;;
    native) printf '<amd64 installed>' ;;
    headers) printf '<all installed>' ;;
    *) return 1 ;;
  esac
}

installed=()
for package in {both,foreign,native,headers,unknown}{,:arm64}; do
  if is_installed "$package"; then installed+=("$package"); fi
done
[[ ${installed[*]} == "both both:arm64 foreign:arm64 native headers headers:arm64" ]] || {
  echo "These were taken to be installed: ${installed[*]}"
  exit 1
}
