// The commands that a runner sends.
#pragma once

#include <string>

#include "protocol/wire/commands.hpp"

namespace sette::wire {

std::string write_setoption(const SetOption& option);
std::string write_position(const Position& position);
// The first two seats' clocks get their UCI names, which every player knows.
std::string write_go(const Go& go);

}  // namespace sette::wire
