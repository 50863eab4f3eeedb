// How long an engine of a match may search, and the JSON that says so in records and batches.
#pragma once

#include <chrono>
#include <cstdint>
#include <optional>

#include "engine/util/json_fwd.hpp"
#include "protocol/wire/time_control.hpp"

namespace sette::client {

struct SearchLimits {
  std::optional<wire::TimeControl> clock;
  std::optional<Milliseconds> move_time;
  std::optional<std::int64_t> nodes;
  std::optional<std::int64_t> depth;
  Milliseconds margin{};  // by which a clock or a move time may be overrun
};

Json write_limits(const SearchLimits& limits);
// With every time multiplied by `scale`. Throws Json::exception or InputError.
SearchLimits read_limits(const Json& json, double scale);

}  // namespace sette::client
