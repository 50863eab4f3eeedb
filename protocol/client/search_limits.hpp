// How long an engine of a match may search, and the JSON that says so in records and batches.
#pragma once

#include <chrono>
#include <cstdint>
#include <optional>

#include "engine/game.hpp"

namespace sette::match {

using Milliseconds = std::chrono::milliseconds;

struct TimeControl {
  std::int64_t moves = 0;  // after which `base` is added again; 0 for never
  Milliseconds base{};
  Milliseconds increment{};
};

struct SearchLimits {
  std::optional<TimeControl> clock;
  std::optional<Milliseconds> move_time;
  std::optional<std::int64_t> nodes;
  std::optional<std::int64_t> depth;
  Milliseconds margin{};  // by which a clock or a move time may be overrun
};

Json write_limits(const SearchLimits& limits);
// With every time multiplied by `scale`. Throws Json::exception or InputError.
SearchLimits read_limits(const Json& json, double scale);

}  // namespace sette::match
