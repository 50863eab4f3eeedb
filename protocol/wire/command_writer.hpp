// The commands that a runner sends.
#pragma once

#include <cstdint>
#include <string>

#include "protocol/wire/commands.hpp"

namespace sette::wire {

std::string write_setoption(const SetOption& option);
// The value that stands for `seed` in a Seed option of this range. It is never 0, which asks for a fresh one.
std::string write_seed(std::uint64_t seed, std::int64_t min = 0, std::int64_t max = INT32_MAX);
std::string write_position(const Position& position);
// The first two seats' clocks get their UCI names, which every player knows.
std::string write_go(const Go& go);

}  // namespace sette::wire
