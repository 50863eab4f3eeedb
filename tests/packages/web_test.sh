#!/usr/bin/env bash
# Tests what `scripts/package web npm` has made. With SETTE_FIREFOX set it runs only the site's main suites, in Firefox.
set -euo pipefail
# shellcheck source=scripts/common.sh
source "$(dirname "${BASH_SOURCE[0]}")/../../scripts/common.sh"
install_page_tools
version=$("$root/scripts/run" --version)
export SETTE=$root/build/sette SETTE_SITE=$root/dist/site SETTE_NPM=$root/dist/sette-engine-${version##* }.tgz

suites=(site/{storage,sharing,engines} review variations learning)
[[ -n ${SETTE_FIREFOX:-} ]] || suites+=(site/fuzz_links play study keeping presses wording random_presses ../../packages/npm)
cd "$root/tests/protocol/gui"
printf '%s.test.js\n' "${suites[@]}" | xargs -P "$(cores)" -n 1 timeout 900 node --test --test-reporter=spec
