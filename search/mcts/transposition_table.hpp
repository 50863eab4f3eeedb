#pragma once

#include <algorithm>
#include <atomic>
#include <bit>
#include <cstdint>
#include <vector>

#include "search/mcts/node_pool.hpp"

namespace sette::search {

// Finds the node that another order of moves has already made for a position. All threads share it without locks. It is
// only a cache: a new entry always replaces the old one, and the nodes stay linked without it.
class TranspositionTable {
 public:
  TranspositionTable() = default;  // with no room, for a game that has no transpositions
  explicit TranspositionTable(const NodePool& pool)
      : entries_(std::bit_floor(std::min(pool.mebibytes(), kMostMebibytes) * kEntriesPerMebibyte)) {}

  // An entry has only half of its key, so the caller compares the node's.
  [[nodiscard]] SETTE_INLINE NodePool::Ref find(std::uint64_t key) const {
    const std::uint64_t entry = entries_[key & (entries_.size() - 1)].load(std::memory_order_acquire);
    return (entry ^ key) >> 32 == 0 ? static_cast<NodePool::Ref>(entry) : NodePool::kNone;
  }

  SETTE_INLINE void store(std::uint64_t key, NodePool::Ref node) {
    entries_[key & (entries_.size() - 1)].store((key >> 32 << 32) | node, std::memory_order_release);
  }

  // For a half that has just been wiped. No other thread may be using the table during these two.
  void forget_current_half(const NodePool& pool) {
    for (std::atomic<std::uint64_t>& entry : entries_) {
      const std::uint64_t held = entry.load(std::memory_order_relaxed);
      entry.store(held * !pool.is_current(static_cast<NodePool::Ref>(held)), std::memory_order_relaxed);
    }
  }

  void clear() {
    for (std::atomic<std::uint64_t>& entry : entries_) entry.store(0, std::memory_order_relaxed);
  }

 private:
  static constexpr std::size_t kEntriesPerMebibyte = 4096;  // of the pool, which holds about 2,000 nodes in that
  static constexpr std::size_t kMostMebibytes = 128;        // so the table takes 4 MiB at most

  std::vector<std::atomic<std::uint64_t>> entries_;
};

}  // namespace sette::search
