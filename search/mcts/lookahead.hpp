#pragma once

#include <algorithm>
#include <array>
#include <functional>
#include <optional>
#include <span>
#include <utility>

#include "search/mcts/concepts.hpp"
#include "search/mcts/position_history.hpp"
#include "search/mcts/proof.hpp"
#include "search/mcts/time_manager.hpp"
#include "search/request.hpp"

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

  // Asked now and then, with the positions seen so far, whether the work limit is spent.
  using IsSpent = std::function<bool(std::uint64_t)>;

  Lookahead(const PositionHistory<State>& history, Seat seat, IsSpent is_spent)
      : history_(history), seat_(seat), is_spent_(std::move(is_spent)) {}

  // Whether the seat surely wins within `moves` moves, this one included. False also once the work limit is spent.
  bool wins_by(const State& state, Move move, int moves) {
    return all_branches(state, move, [&](const Branch<State>& branch) { return wins_from(branch.state, moves - 1); });
  }

 private:
  static constexpr std::uint64_t kPositionsPerLook = 1000;

  bool wins_from(const State& state, int moves) {
    if (positions_++ % kPositionsPerLook == 0) spent_ = spent_ || is_spent_(positions_);
    const std::uint64_t key = state.key();
    if (history_.ends_at(state, key)) return state.leaders().winner() == seat_;
    if (moves == 0 || spent_) return false;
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
  IsSpent is_spent_;
  std::uint64_t positions_ = 0;
  bool spent_ = false;
};

template <class Move>
struct ShortWin {
  Move move;
  int within;
};

// The quickest forced win among `moves`, by iterative deepening. Every search looks a few moves ahead, for about a
// millisecond at most. One that was asked for a mate looks as far as that needs, until it is stopped or gives up.
template <GameState State>
std::optional<ShortWin<typename State::Move>> find_short_win(const State& root,
                                                             std::span<const typename State::Move> moves,
                                                             const PositionHistory<State>& history,
                                                             const SearchRequest& request) {
  constexpr std::uint64_t kUsualPositions = 30'000;
  constexpr std::uint64_t kMatePositions = 200'000'000;
  const Settings& settings = request.settings;
  const TimeManager time_manager(request.limits, settings);
  int deepest =
      std::min(settings.skill_level >= kFullSkill ? settings.eval.tunables.lookahead : 1, kMaxLookahead<State>);
  if (request.limits.mate) deepest = std::max(deepest, plies_for_mate<State>(*request.limits.mate));
  Lookahead<State> lookahead(history, root.mover(), [&](std::uint64_t positions) {
    if (positions <= kUsualPositions) return false;
    return !request.limits.mate || positions > kMatePositions || request.stopped() ||
           time_manager.out_of_time(Clock::now() - request.start);
  });
  for (int within = 1; within <= deepest; ++within) {
    const auto win = std::ranges::find_if(moves, [&](auto move) { return lookahead.wins_by(root, move, within); });
    if (win != moves.end()) return {{*win, within}};
  }
  return std::nullopt;
}

}  // namespace sette::search
