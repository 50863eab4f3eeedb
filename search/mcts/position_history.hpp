#pragma once

#include <algorithm>
#include <array>
#include <cstdint>
#include <span>
#include <vector>

#include "search/mcts/concepts.hpp"
#include "search/mcts/node.hpp"

namespace sette::search {

inline constexpr int kMaxDepth = 200;

// The positions that have stood, in the game and then on the way down the tree. It knows the repetition rule.
template <GameState State>
class PositionHistory {
 public:
  explicit PositionHistory(std::span<const std::uint64_t> game)
      : keys_(game.size() + kMaxDepth + 1), game_size_(game.size()) {
    for (const std::uint64_t key : game) push(key);
  }

  SETTE_INLINE void push(std::uint64_t key) {
    if (HasTranspositions<State> && has(key)) repeated_ += key;
    keys_[size_++] = key;
    ++buckets_[key % kBuckets];
  }
  SETTE_INLINE void pop() {
    const std::uint64_t key = keys_[--size_];
    --buckets_[key % kBuckets];
    if (HasTranspositions<State> && has(key)) repeated_ -= key;
  }

  [[nodiscard]] SETTE_INLINE bool has(std::uint64_t key) const {
    return buckets_[key % kBuckets] > 0 && repetitions(key) > 0;
  }

  // Whether the game is over if `state`, whose key this is, comes next.
  [[nodiscard]] SETTE_INLINE bool ends_at(const State& state, std::uint64_t key) const {
    constexpr int kEarlier = State::kRepetitions - 1;
    if (state.over()) return true;
    return kEarlier > 0 && buckets_[key % kBuckets] >= kEarlier && repetitions(key) >= kEarlier;
  }

  // Of the node for the position with that key, if it comes next.
  [[nodiscard]] SETTE_INLINE ChildLabel label_of(Outcome outcome, std::uint64_t key) const {
    return {outcome, HasTranspositions<State> && has(key)};
  }

  // Paths share a node only if the same positions have been repeated on them, so the same moves end the game there.
  [[nodiscard]] SETTE_INLINE std::uint64_t transposition_key(const State& state, ChildLabel label) const {
    return state.transposition_key() + repeated_ + (label.repeated ? state.key() : 0);
  }

  // Whether the position has stood only in the tree, so that another path to the same node may not have had it.
  [[nodiscard]] bool has_only_on_path(std::uint64_t key) const {
    return has(key) && std::ranges::count(std::span(keys_).first(game_size_), key) == 0;
  }

 private:
  static constexpr std::size_t kBuckets = 4096;

  [[nodiscard, gnu::noinline]] std::ptrdiff_t repetitions(std::uint64_t key) const {
    return std::ranges::count(std::span(keys_).first(size_), key);
  }

  std::vector<std::uint64_t> keys_;
  std::size_t game_size_;
  std::size_t size_ = 0;
  std::uint64_t repeated_ = 0;                     // the sum of the keys that have stood twice
  std::array<std::uint16_t, kBuckets> buckets_{};  // spares nearly every search of the keys
};

}  // namespace sette::search
