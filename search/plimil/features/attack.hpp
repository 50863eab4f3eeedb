// The captures that a player has, or would have after a move.
#pragma once

#include <cstdlib>

#include "search/plimil/features/oriented_board.hpp"

namespace sette::plimil {

// Sets of victims, by what they would show once captured.
struct Threats {
  Bitboard won;
  Bitboard neutralised;
  Bitboard gambled;
};

// Where a player's captures could step to with one facing, if the pegs there were free.
class Reach {
 public:
  SETTE_INLINE Reach(const Heading& heading, const ByPeg& own, const ByPeg& neutral, const ByPeg& pegs)
      : sideways_(axis(heading.sideways, stepped(heading, 0, own, pegs) | stepped(heading, 1, own, pegs) |
                                             stepped(heading, 2, own, pegs))),
        lengthways_(
            axis(heading.lengthways, stepped(heading, 9, neutral, pegs) | stepped(heading, 10, neutral, pegs))) {}

  // The squares that a block could be captured from, by the size of peg that it would land on.
  [[nodiscard]] SETTE_INLINE ByPeg victims(const ByPeg& free) const {
    const Bitboard any = free[0] | free[1];
    return {across(sideways_, any, free[0]) | across(lengthways_, any, free[0]),
            across(sideways_, any, free[1]) | across(lengthways_, any, free[1])};
  }

 private:
  SETTE_INLINE static Heading::Stride axis(const Heading::Stride& along, Bitboard steppers) {
    return {std::abs(along.offset), along.mask & steppers};
  }

  SETTE_INLINE static Bitboard across(const Heading::Stride& axis, Bitboard free, Bitboard landings) {
    const std::uint64_t steppers = (axis.mask & free).bits();
    const int by = axis.offset;
    return Bitboard(((steppers & (landings.bits() << by)) << by) | ((steppers & (landings.bits() >> by)) >> by));
  }

  Heading::Stride sideways_;
  Heading::Stride lengthways_;
};

// The blocks that may take part in one player's captures.
class Attack {
 public:
  SETTE_INLINE Attack(const OrientedBoard& board, RelativeColour player) : pegs_(board.pegs) {
    const Bitboard foes = board.shows[other(player)];
    for (std::size_t peg = 0; peg < 2; ++peg) {
      const ByColour& upright = board.upright[peg];
      own_[peg] = board.shows[player] & (upright[player] | upright[Unknown]);
      neutral_[peg] = board.shows[Neutral] & (upright[Neutral] | upright[Unknown]);
      won_[peg] = foes & board.flipped[peg][player];
      neutralised_[peg] = foes & board.flipped[peg][Neutral];
      gambled_[peg] = foes & board.flipped[peg][Unknown];
    }
  }

  [[nodiscard]] SETTE_INLINE Reach reach(const Heading& heading, Bitboard absent = {}) const {
    return {heading, {own_[0] & ~absent, own_[1] & ~absent}, {neutral_[0] & ~absent, neutral_[1] & ~absent}, pegs_};
  }

  [[nodiscard]] SETTE_INLINE Threats threats(const ByPeg& victims) const {
    const auto among = [&](const ByPeg& kind) { return (victims[0] & kind[0]) | (victims[1] & kind[1]); };
    return {among(won_), among(neutralised_), among(gambled_)};
  }

 private:
  ByPeg pegs_;
  ByPeg own_;  // those that may keep their colour on each size of peg
  ByPeg neutral_;
  ByPeg won_;
  ByPeg neutralised_;
  ByPeg gambled_;
};

}  // namespace sette::plimil
