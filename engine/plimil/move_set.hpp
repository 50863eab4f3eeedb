// Move generation. Directions are looked up, not branched on: in random play the facing cannot be predicted.
#pragma once

#include <array>
#include <cstddef>
#include <span>

#include "engine/cpu.hpp"
#include "engine/plimil/move.hpp"
#include "engine/random.hpp"

namespace sette::plimil {

inline constexpr std::size_t kMostMoves = 384;

// A family is one kind of move in one direction, counted in eighths of a turn from the mover's facing.
struct Family {
  MoveKind kind;
  int eighths;
};

// Each step of the first three families is two moves: the anticlockwise turn goes with the clockwise one.
inline constexpr std::size_t kTurnFamilies = 3;
inline constexpr std::array<Family, 11> kFamilies{{{MoveKind::Clockwise, -1},
                                                   {MoveKind::Clockwise, 0},
                                                   {MoveKind::Clockwise, 1},
                                                   {MoveKind::Jump, -1},
                                                   {MoveKind::Jump, 0},
                                                   {MoveKind::Jump, 1},
                                                   {MoveKind::Capture, -1},
                                                   {MoveKind::Capture, 0},
                                                   {MoveKind::Capture, 1},
                                                   {MoveKind::Capture, -3},
                                                   {MoveKind::Capture, 3}}};

// The geometry of every family for one facing.
struct Heading {
  struct Stride {
    int offset = 0;
    Bitboard mask;
  };

  constexpr explicit Heading(Direction facing) : sideways(axis(turned(facing, 2))), lengthways(axis(facing)) {
    for (std::size_t i = 0; i < kFamilies.size(); ++i) {
      const Direction direction = turned(facing, kFamilies[i].eighths);
      steps[i] = {offset_of(direction), landings(direction)};
      distances[i] = offset_of(direction) * (kFamilies[i].kind == MoveKind::Jump ? 2 : 1);
    }
  }

  // Its mask is the squares that have a neighbour on both sides.
  static constexpr Stride axis(Direction direction) {
    return {offset_of(direction), landings(direction) & landings(turned(direction, 4))};
  }

  Stride sideways;
  Stride lengthways;
  std::array<Stride, kFamilies.size()> steps{};
  std::array<int, kFamilies.size()> distances{};
};

inline constexpr std::array kHeadings{
    Heading(Direction::North), Heading(Direction::NorthEast), Heading(Direction::East), Heading(Direction::SouthEast),
    Heading(Direction::South), Heading(Direction::SouthWest), Heading(Direction::West), Heading(Direction::NorthWest)};

// The legal moves of a position, as a bitboard of destinations for each family.
class MoveSet {
 public:
  SETTE_INLINE MoveSet(Direction facing, Bitboard own, Bitboard foe, Bitboard neutral, Bitboard free)
      : heading_(&kHeadings[index(facing)]) {
    const Bitboard may_turn = Bitboard::all_if(neutral.any());
    const Bitboard beside_victim = between(heading_->sideways, foe, free);
    for (std::size_t way = 0; way < 3; ++way) {
      const Bitboard stepped = step(way, own, free);
      targets_[way] = stepped & may_turn;
      targets_[3 + way] = step(way, stepped, free);
      targets_[6 + way] = stepped & beside_victim;
    }
    const Bitboard in_line_with_victim = between(heading_->lengthways, foe, free) & free;
    targets_[9] = step(9, neutral, in_line_with_victim);
    targets_[10] = step(10, neutral, in_line_with_victim);
  }

  // At least 1: with no other move there is the pass.
  [[nodiscard]] SETTE_INLINE unsigned size() const {
    int moves = 0;
#pragma GCC unroll 11
    for (std::size_t i = 0; i < kFamilies.size(); ++i) moves += targets_[i].count() * (i < kTurnFamilies ? 2 : 1);
    return static_cast<unsigned>(moves > 0 ? moves : 1);
  }

  SETTE_INLINE std::size_t list(std::span<Move, kMostMoves> moves) const {
    std::size_t size = 0;
#pragma GCC unroll 11
    for (std::size_t family = 0; family < kFamilies.size(); ++family) {
      for (const Square to : targets_[family]) {
        moves[size++] = move_to(family, to, false);
        if (family < kTurnFamilies) moves[size++] = move_to(family, to, true);
      }
    }
    if (size == 0) moves[size++] = Move::pass();
    return size;
  }

  // One of the moves, each as likely as any other, found with no list and no branch.
  template <class Cpu>
  SETTE_INLINE Move pick(Random& random) const {
    std::array<unsigned, kFamilies.size() + 1> before{};
#pragma GCC unroll 11
    for (std::size_t i = 0; i < kFamilies.size(); ++i) before[i + 1] = before[i] + targets_[i].count();
    if (before.back() == 0) [[unlikely]] {
      return Move::pass();
    }
    unsigned ticket = random.below(before.back() + before[kTurnFamilies]);
    const bool anticlockwise = ticket >= before.back();
    ticket -= before.back() & -static_cast<unsigned>(anticlockwise);
    std::size_t family = 0;
#pragma GCC unroll 11
    for (std::size_t i = 1; i < kFamilies.size(); ++i) family += static_cast<std::size_t>(ticket >= before[i]);
    const auto to = static_cast<Square>(Cpu::nth_bit(targets_[family].bits(), ticket - before[family]));
    return move_to(family, to, anticlockwise);
  }

 private:
  [[nodiscard]] SETTE_INLINE Bitboard step(std::size_t family, Bitboard from, Bitboard onto) const {
    const Heading::Stride& stride = heading_->steps[family];
    return from.shifted(stride.offset) & (onto & stride.mask);
  }

  // The squares with an opposing block on one side and a free peg on the other.
  SETTE_INLINE static Bitboard between(const Heading::Stride& axis, Bitboard foe, Bitboard free) {
    const int offset = axis.offset;
    return ((foe.shifted(offset) & free.shifted(-offset)) | (foe.shifted(-offset) & free.shifted(offset))) & axis.mask;
  }

  [[nodiscard]] SETTE_INLINE Move move_to(std::size_t family, Square to, bool anticlockwise) const {
    const auto kind = static_cast<MoveKind>(index(kFamilies[family].kind) + static_cast<std::size_t>(anticlockwise));
    return {to - heading_->distances[family], to, kind};
  }

  const Heading* heading_;
  std::array<Bitboard, kFamilies.size()> targets_;
};

}  // namespace sette::plimil
