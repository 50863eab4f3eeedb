// Hidden counters and dice are the same thing: facts that playing a move asks of a source of chance.
#pragma once

#include <array>
#include <concepts>
#include <cstddef>
#include <cstdint>
#include <numeric>

#include "engine/util/cpu.hpp"

namespace sette {

// How many ways each option has to come up. At least one is not zero.
template <std::size_t N>
using Weights = std::array<std::uint8_t, N>;

template <class Source>
concept Chance = requires(Source& source, const Weights<3>& weights) {
  { source.draw(weights) } -> std::same_as<unsigned>;
};

// All that a move made public, in the game's own code. Different draws must give different outcomes.
enum class Outcome : std::uint16_t {};

template <class Move>
struct Step {
  Move move;
  Outcome outcome;
  bool operator==(const Step&) const = default;
};

template <std::size_t N>
SETTE_INLINE constexpr unsigned total_of(const Weights<N>& weights) {
  return std::accumulate(weights.begin(), weights.end(), 0U);
}

// An exact probability, not necessarily in lowest terms.
struct Odds {
  std::uint64_t ways = 1;
  std::uint64_t total = 1;

  [[nodiscard]] constexpr Odds reduced() const {
    const std::uint64_t divisor = std::gcd(ways, total);
    return {ways / divisor, total / divisor};
  }
  [[nodiscard]] constexpr double chance() const { return static_cast<double>(ways) / static_cast<double>(total); }
  friend constexpr bool operator==(Odds a, Odds b) { return a.ways * b.total == b.ways * a.total; }
  friend constexpr bool operator<(Odds a, Odds b) { return a.ways * b.total < b.ways * a.total; }
};

// A source that takes every possible sequence of draws in turn, like an odometer.
class DrawEnumerator {
 public:
  template <std::size_t N>
  unsigned draw(const Weights<N>& weights) {
    if (made_ == length_) wheels_[length_++].option = next_option(weights, 0);
    Wheel& wheel = wheels_[made_++];
    const unsigned next = next_option(weights, wheel.option + 1);
    wheel.next = next < N ? next : 0;
    odds_ = {odds_.ways * weights[wheel.option], odds_.total * total_of(weights)};
    return wheel.option;
  }

  [[nodiscard]] Odds odds() const { return odds_; }

  // Moves on to the next sequence, if there is one.
  bool advance() {
    while (length_ > 0 && wheels_[length_ - 1].next == 0) --length_;
    if (length_ == 0) return false;
    wheels_[length_ - 1].option = wheels_[length_ - 1].next;
    made_ = 0;
    odds_ = {};
    return true;
  }

 private:
  static constexpr std::size_t kMaxDraws = 8;  // in one move
  struct Wheel {
    unsigned option = 0;
    unsigned next = 0;  // 0 after the last option
  };

  template <std::size_t N>
  static unsigned next_option(const Weights<N>& weights, unsigned from) {
    while (from < N && weights[from] == 0) ++from;
    return from;
  }

  std::array<Wheel, kMaxDraws> wheels_{};
  std::size_t length_ = 0;
  std::size_t made_ = 0;
  Odds odds_;
};

template <class State>
struct Branch {
  State state;
  Outcome outcome;
  Odds odds;
};

// Offers each way that `move` can turn out to `test`, and stops at the first that fails it.
template <class State, class Test>
bool all_branches(const State& state, typename State::Move move, const Test& test) {
  DrawEnumerator source;
  for (bool more = true; more; more = source.advance()) {
    State next = state;
    const Outcome outcome = next.play(move, source);
    if (!test(Branch<State>{next, outcome, source.odds()})) return false;
  }
  return true;
}

template <class State, class Visit>
void for_each_branch(const State& state, typename State::Move move, const Visit& visit) {
  all_branches(state, move, [&](const Branch<State>& branch) {
    visit(branch);
    return true;
  });
}

}  // namespace sette
