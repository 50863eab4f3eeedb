// A tiny race for three players, to keep the searcher generic: it has dice, no secrets, and turns that do not
// alternate.
#pragma once

#include <algorithm>
#include <array>
#include <span>
#include <vector>

#include "search/mcts/concepts.hpp"

namespace sette::test {

struct DiceRace {
  // Walk goes one square. Roll goes nowhere (3 in 6), two squares (2 in 6), or one square with another turn (1 in 6).
  enum class Move : std::uint8_t { Walk, Roll };
  static constexpr std::size_t kSeats = 3;
  static constexpr std::size_t kMaxMoves = 2;
  static constexpr int kRepetitions = 0;

  std::array<int, kSeats> to_go{};
  Seat turn = 0;
  int moves_left = 9;

  auto operator<=>(const DiceRace&) const = default;

  [[nodiscard]] Seat mover() const { return turn; }
  [[nodiscard]] bool over() const { return moves_left == 0 || std::ranges::min(to_go) == 0; }
  [[nodiscard]] static std::uint64_t key() { return 0; }

  [[nodiscard]] Leaders leaders() const {
    Leaders leaders;
    for (Seat seat = 0; seat < kSeats; ++seat) leaders.add(seat, to_go[seat] == std::ranges::min(to_go));
    return leaders;
  }

  static std::size_t list_moves(std::span<Move, kMaxMoves> list) {
    list[0] = Move::Walk;
    list[1] = Move::Roll;
    return 2;
  }

  template <Chance Source>
  Outcome play(Move move, Source& source) {
    const unsigned squares = move == Move::Walk ? 1 : source.draw(Weights<3>{3, 1, 2});
    to_go[turn] = std::max(0, to_go[turn] - static_cast<int>(squares));
    if (move == Move::Walk || squares != 1) turn = (turn + 1) % kSeats;
    --moves_left;
    return static_cast<Outcome>(squares);
  }
};

struct DiceRollout {
  [[nodiscard]] static search::UctRule selection_rule(bool /*own_turn*/) { return {0.7F, 0.001F, 8}; }

  template <class Cpu>
  static search::Scores<DiceRace::kSeats> evaluate(DiceRace race, Random& random) {
    while (!race.over()) race.play(static_cast<DiceRace::Move>(random.below(2)), random);
    return search::final_scores<DiceRace::kSeats>(race.leaders());
  }
};

}  // namespace sette::test
