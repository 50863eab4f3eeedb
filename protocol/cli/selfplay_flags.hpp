#pragma once

#include <string>

#include "protocol/cli/flags.hpp"
#include "search/training/selfplay.hpp"

namespace sette::cli {

Flags selfplay_flags();
// Both throw InputError.
training::SelfPlayPlan read_selfplay_plan(const Flags& flags);
std::string read_selfplay_path(const Flags& flags);

}  // namespace sette::cli
