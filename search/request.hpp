#pragma once

#include <atomic>
#include <chrono>
#include <cstdint>
#include <functional>

#include "search/limits.hpp"
#include "search/settings.hpp"
#include "search/skill.hpp"

namespace sette::search {

inline constexpr Milliseconds kReportInterval{500};

// All that one search is told, besides the view that it searches.
struct SearchRequest {
  const Limits& limits;
  const Settings& settings;
  std::uint64_t seed;
  const std::atomic<bool>& stop;
  Skill skill{};                                // what the settings' level allows in this game
  const std::function<void()>* poll = nullptr;  // where no other thread can set `stop`, this may
  Clock::time_point start = Clock::now();

  // Only for the thread that began the search.
  [[nodiscard]] bool stopped() const {
    if (poll != nullptr) (*poll)();
    return stop.load(std::memory_order_relaxed);
  }
};

}  // namespace sette::search
