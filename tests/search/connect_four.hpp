// Connect Four on the same searcher, so that it can be measured beside other people's on a game that both know.
#pragma once

#include <array>
#include <cstdint>
#include <optional>
#include <span>

#include "search/mcts/concepts.hpp"

namespace sette::test {

// A bit for each cell, column by column from the bottom, with a spare one above each column to keep the lines apart.
struct ConnectFour {
  using Move = std::uint8_t;  // a column
  static constexpr std::size_t kSeats = 2;
  static constexpr std::size_t kMaxMoves = 7;
  static constexpr int kRepetitions = 0;
  static constexpr int kRows = 6;
  static constexpr int kStride = kRows + 1;

  std::uint64_t last_movers = 0;
  std::uint64_t filled = 0;
  unsigned plies = 0;

  [[nodiscard]] Seat mover() const { return plies % 2; }
  [[nodiscard]] bool over() const { return won() || plies == kRows * kMaxMoves; }
  [[nodiscard]] static std::uint64_t key() { return 0; }
  [[nodiscard]] bool is_open(Move column) const { return ((filled >> ((column * kStride) + kRows - 1)) & 1U) == 0; }

  [[nodiscard]] bool won() const {
    std::uint64_t fours = 0;
    for (const int step : {1, kStride - 1, kStride, kStride + 1}) {
      const std::uint64_t pairs = last_movers & (last_movers >> step);
      fours |= pairs & (pairs >> (2 * step));
    }
    return fours != 0;
  }

  [[nodiscard]] Leaders leaders() const {
    Leaders leaders;
    leaders.add(1 - mover());
    leaders.add(mover(), !won());
    return leaders;
  }

  [[nodiscard]] std::size_t list_moves(std::span<Move, kMaxMoves> list) const {
    std::size_t size = 0;
    for (Move column = 0; column < kMaxMoves; ++column) {
      if (is_open(column)) list[size++] = column;
    }
    return size;
  }

  Outcome play(Move column, auto& /*source*/) {
    filled |= filled + (std::uint64_t{1} << (column * kStride));
    last_movers ^= filled;
    ++plies;
    return {};
  }
};

struct ConnectFourRollout {
  search::UctRule rule;

  [[nodiscard]] const search::UctRule& selection_rule(bool /*own_turn*/) const { return rule; }

  template <class Cpu>
  static search::Scores<ConnectFour::kSeats> evaluate(ConnectFour board, Random& random) {
    while (!board.over()) {
      const auto column = static_cast<ConnectFour::Move>(random.below(ConnectFour::kMaxMoves));
      if (board.is_open(column)) board.play(column, random);
    }
    return search::final_scores<ConnectFour::kSeats>(board.leaders());
  }
};

}  // namespace sette::test
