#pragma once

#include <algorithm>
#include <cstdint>
#include <optional>

#include "protocol/wire/time_control.hpp"

namespace sette::referee {

using Seconds = std::chrono::duration<double>;

// One seat's clock. It only counts the times that it is charged, and never looks at the time of day.
class SeatClock {
 public:
  explicit SeatClock(const wire::TimeControl& control) : control_(control), left_(control.base) {}

  [[nodiscard]] Milliseconds increment() const { return control_.increment; }

  [[nodiscard]] Clock::duration left() const {
    constexpr Exact kMaxTime{1e12};  // a stored game may claim any times, and this still fits in nanoseconds
    return std::chrono::duration_cast<Clock::duration>(std::min(left_, kMaxTime));
  }

  [[nodiscard]] std::optional<std::int64_t> moves_to_go() const {
    return control_.moves > 0 ? std::optional(control_.moves - (moves_made_ % control_.moves)) : std::nullopt;
  }

  void charge(Seconds time) {
    left_ = std::max<Exact>(left_ - time, Exact{0}) + control_.increment;
    if (moves_to_go() == 1) left_ += control_.base;
    ++moves_made_;
  }

 private:
  using Exact = std::chrono::duration<double, std::milli>;  // whole milliseconds need no rounding

  wire::TimeControl control_;
  Exact left_;
  std::int64_t moves_made_ = 0;
};

}  // namespace sette::referee
