#pragma once

#include <optional>

#include "protocol/client/line_pipe.hpp"

namespace sette::gui {

using match::Clock;

// The time that the present turn has taken.
class Stopwatch {
 public:
  [[nodiscard]] bool running() const { return since_.has_value(); }
  [[nodiscard]] Clock::duration elapsed() const {
    return banked_ + (since_ ? Clock::now() - *since_ : Clock::duration{});
  }

  void run_if(bool run) {
    banked_ = elapsed();
    since_ = run ? std::optional(Clock::now()) : std::nullopt;
  }

 private:
  Clock::duration banked_{};
  std::optional<Clock::time_point> since_;
};

}  // namespace sette::gui
