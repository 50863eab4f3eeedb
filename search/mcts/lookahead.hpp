#pragma once

#include <algorithm>
#include <array>
#include <span>

#include "search/mcts/concepts.hpp"
#include "search/mcts/position_history.hpp"

namespace sette::search {

// A game may lower this where longer wins are too rare to be worth seeking.
template <class State>
inline constexpr int kMaxLookahead = 5;

// An exhaustive search for short forced wins. The tree alone can miss one for a long time, because a gamble that
// nearly always wins starves the other moves of visits.
template <GameState State>
class Lookahead {
 public:
  using Move = typename State::Move;

  Lookahead(const PositionHistory<State>& history, Seat seat) : history_(history), seat_(seat) {}

  // Whether the seat surely wins within `moves` moves, this one included. False also once the work limit is spent.
  bool wins_by(const State& state, Move move, int moves) {
    return all_branches(state, move, [&](const Branch<State>& branch) { return wins_from(branch.state, moves - 1); });
  }

 private:
  static constexpr int kMaxPositions = 30'000;  // under a millisecond

  bool wins_from(const State& state, int moves) {
    ++positions_;
    const std::uint64_t key = state.key();
    if (history_.ends_at(state, key)) return state.leaders().winner() == seat_;
    if (moves == 0 || positions_ > kMaxPositions) return false;
    std::array<Move, State::kMaxMoves> list;
    const std::span<const Move> legal(list.data(), state.list_moves(list));
    const auto wins = [&](Move move) { return wins_by(state, move, moves); };
    history_.push(key);
    const bool won = state.mover() == seat_ ? std::ranges::any_of(legal, wins) : std::ranges::all_of(legal, wins);
    history_.pop();
    return won;
  }

  PositionHistory<State> history_;
  Seat seat_;
  int positions_ = 0;
};

}  // namespace sette::search
