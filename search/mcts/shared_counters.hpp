#pragma once

#include <algorithm>
#include <atomic>
#include <cstdint>
#include <mutex>

#include "search/mcts/node_pool.hpp"
#include "search/report.hpp"
#include "search/util/spin_lock.hpp"

namespace sette::search {

// The work of one search, counted across its threads.
class alignas(NodePool::kLineBytes) SharedCounters {
 public:
  explicit SharedCounters(std::uint64_t simulations) : unreserved_(simulations) {}

  // Books a finished batch, and returns the totals.
  Progress add(std::uint64_t simulations, std::uint64_t nodes_passed, int deepest) {
    const std::scoped_lock lock(lock_);
    progress_.simulations += simulations;
    progress_.nodes_passed += nodes_passed;
    progress_.deepest = std::max(progress_.deepest, deepest);
    return progress_;
  }

  Progress total() { return add(0, 0, 0); }

  // Up to `wanted` simulations, which the caller must then run. The limit is met exactly.
  std::uint32_t reserve(std::uint32_t wanted) {
    const std::scoped_lock lock(lock_);
    const auto granted = static_cast<std::uint32_t>(std::min<std::uint64_t>(wanted, unreserved_));
    unreserved_ -= granted;
    return granted;
  }

 private:
  SpinLock lock_;
  std::uint64_t unreserved_;
  Progress progress_;
};

}  // namespace sette::search
