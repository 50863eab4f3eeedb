// The exact answer for a game with few moves left, each seat playing for its own result.
#pragma once

#include <array>
#include <span>

#include "search/mcts/concepts.hpp"

namespace sette::test {

template <class State>
using Shares = std::array<double, State::kSeats>;

template <class State>
Shares<State> exact_value(const State& state);

template <class State>
Shares<State> exact_value(const State& state, typename State::Move move) {
  Shares<State> mean{};
  for_each_branch(state, move, [&](const Branch<State>& branch) {
    const Shares<State> value = exact_value(branch.state);
    const double chance = static_cast<double>(branch.odds.ways) / static_cast<double>(branch.odds.total);
    for (Seat seat = 0; seat < State::kSeats; ++seat) mean[seat] += chance * value[seat];
  });
  return mean;
}

template <class State>
Shares<State> exact_value(const State& state) {
  Shares<State> best{};
  if (state.over()) {
    const Leaders leaders = state.leaders();
    for (Seat seat = 0; seat < State::kSeats; ++seat) best[seat] = leaders.has(seat) ? 1.0 / leaders.size() : 0;
    return best;
  }
  best.fill(-1);
  std::array<typename State::Move, State::kMaxMoves> moves{};
  for (const auto move : std::span(moves).first(state.list_moves(moves))) {
    const Shares<State> value = exact_value(state, move);
    if (value[state.mover()] > best[state.mover()]) best = value;
  }
  return best;
}

}  // namespace sette::test
