#pragma once

#include <cstdint>
#include <optional>

#include "search/limits.hpp"
#include "search/report.hpp"
#include "search/settings.hpp"

namespace sette::search {

// How clear the choice at the root is.
struct Standing {
  bool only_move = false;
  bool contested = false;  // the runner-up scores better than the most visited move
  std::uint64_t lead = 0;  // in visits, over the runner-up
};

// Decides when a search has done enough: limits, time management and Skill Level.
class Budget {
 public:
  Budget(const Limits& limits, const Settings& settings);

  // Kept apart from spent(), so that threads can share it out exactly.
  [[nodiscard]] std::uint64_t simulations() const { return simulations_; }

  [[nodiscard]] bool overdue(Duration elapsed) const { return elapsed >= deadline_; }
  [[nodiscard]] bool spent(const Progress& progress, const Standing& standing) const;

 private:
  void plan_time(const GameClock& clock, const Settings& settings);

  std::uint64_t simulations_;
  std::optional<std::int64_t> depth_;
  std::optional<Duration> aim_;  // the usual time for a move on the clock
  Duration deadline_ = Duration::max();
};

}  // namespace sette::search
