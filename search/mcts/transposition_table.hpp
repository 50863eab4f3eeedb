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
      : entries_(std::bit_floor(std::min(pool.mebibytes(), kMostMebibytes) * kEntriesPerMebibyte)),
        occupied_(entries_.size() / kWordBits) {}

  // An entry has only half of its key, so the caller compares the node's.
  [[nodiscard]] SETTE_INLINE NodePool::Ref find(std::uint64_t key) const {
    const std::size_t index = key & (entries_.size() - 1);
    if ((occupied_[index / kWordBits].load(std::memory_order_relaxed) & bit_of(index)) == 0) return NodePool::kNone;
    const std::uint64_t entry = entries_[index].load(std::memory_order_acquire);
    return (entry ^ key) >> 32 == 0 ? static_cast<NodePool::Ref>(entry) : NodePool::kNone;
  }

  SETTE_INLINE void store(std::uint64_t key, NodePool::Ref node) {
    const std::size_t index = key & (entries_.size() - 1);
    entries_[index].store((key >> 32 << 32) | node, std::memory_order_release);
    // No atomic `or`, which is slow: a race only loses an entry.
    std::atomic<std::uint64_t>& word = occupied_[index / kWordBits];
    word.store(word.load(std::memory_order_relaxed) | bit_of(index), std::memory_order_relaxed);
  }

  // For a half that has just been wiped. No other thread may be using the table during these two.
  void forget_current_half(const NodePool& pool) {
    for (std::size_t word = 0; word < occupied_.size(); ++word) {
      std::uint64_t kept = 0;
      for (std::size_t index = word * kWordBits; index < (word + 1) * kWordBits; ++index) {
        std::uint64_t entry = entries_[index].load(std::memory_order_relaxed);
        entry = pool.is_current(static_cast<NodePool::Ref>(entry)) ? 0 : entry;
        entries_[index].store(entry, std::memory_order_relaxed);
        kept |= entry != 0 ? bit_of(index) : 0;
      }
      occupied_[word].store(kept, std::memory_order_relaxed);
    }
  }

  void clear() {
    for (std::atomic<std::uint64_t>& entry : entries_) entry.store(0, std::memory_order_relaxed);
    for (std::atomic<std::uint64_t>& word : occupied_) word.store(0, std::memory_order_relaxed);
  }

 private:
  static constexpr std::size_t kEntriesPerMebibyte = 4096;  // of the pool, which holds about 2,000 nodes in that
  static constexpr std::size_t kMostMebibytes = 128;        // so the table takes 4 MiB at most
  static constexpr std::size_t kWordBits = 64;

  static constexpr std::uint64_t bit_of(std::size_t index) { return std::uint64_t{1} << (index % kWordBits); }

  std::vector<std::atomic<std::uint64_t>> entries_;
  std::vector<std::atomic<std::uint64_t>> occupied_;  // a bit for each entry, so that most misses stay in the cache
};

}  // namespace sette::search
