#pragma once

#include <cstdint>
#include <optional>

#include "search/limits.hpp"
#include "search/report.hpp"
#include "search/settings.hpp"

namespace sette::search {

// How clear the choice at the root is. root_moves.hpp reads it off the tree.
struct RootStability {
  bool only_move = false;
  bool contested = false;  // the runner-up scores better than the most visited move
  std::uint64_t lead = 0;  // in visits, over the runner-up
};

// Decides when a search ends, by its limits, its Skill Level and the clock. On a clock it has an optimum time, which it
// cuts short if the best move cannot be overtaken, and a maximum, which it may reach while the root is contested.
class TimeManager {
 public:
  TimeManager(const Limits& limits, const Settings& settings);

  // Kept apart from should_stop(), so that threads can share it out exactly.
  [[nodiscard]] std::uint64_t simulations() const { return simulations_; }

  [[nodiscard]] bool out_of_time(Duration elapsed) const { return elapsed >= maximum_; }
  [[nodiscard]] bool should_stop(const Progress& progress, const RootStability& stability) const;

 private:
  void allocate_time(const GameClock& clock, const Settings& settings);

  std::uint64_t simulations_;
  std::optional<std::int64_t> depth_;
  std::optional<Duration> optimum_;  // the usual time for a move on the clock
  Duration maximum_ = Duration::max();
};

}  // namespace sette::search
