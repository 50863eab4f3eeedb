#pragma once

#include <cstdint>

#include "engine/util/time.hpp"

namespace sette::wire {

struct TimeControl {
  std::int64_t moves = 0;  // after which `base` is added again; 0 for never
  Milliseconds base{};
  Milliseconds increment{};
};

}  // namespace sette::wire
