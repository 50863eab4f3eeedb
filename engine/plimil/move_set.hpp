// Move generation. Directions are looked up, not branched on: in random play the facing cannot be predicted.
#pragma once

#include <array>
#include <cstddef>
#include <span>

#include "engine/plimil/move.hpp"
#include "engine/random.hpp"
#include "engine/util/cpu.hpp"

namespace sette::plimil {

inline constexpr std::size_t kMaxMoves = 384;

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

  [[nodiscard]] SETTE_INLINE std::size_t list(std::span<Move, kMaxMoves> moves) const {
    std::size_t size = 0;
#pragma GCC unroll 11
    for (std::size_t family = 0; family < kFamilies.size(); ++family) {
      for (const Square to : targets_[family]) {
        const Square from = to - heading_->distances[family];
        moves[size++] = {from, to, kind_of(family, false)};
        if (family < kTurnFamilies) moves[size++] = {from, to, kind_of(family, true)};
      }
    }
    if (size == 0) moves[size++] = Move::pass();
    return size;
  }

  // One of the moves, each as likely as any other, found without a list. It branches on the kind of move, as play()
  // must anyway, but not on the direction.
  template <class Cpu>
  SETTE_INLINE Move pick(Random& random) const {
    const FamilyGroup turns(targets_[0], targets_[1], targets_[2]);
    const FamilyGroup jumps(targets_[3], targets_[4], targets_[5]);
    const FamilyGroup captures(targets_[6], targets_[7], targets_[8]);
    const FamilyGroup neutral_captures(targets_[9], targets_[10], {});
    const unsigned first_jump = 2 * turns.size;
    const unsigned first_capture = first_jump + jumps.size;
    const unsigned first_neutral = first_capture + captures.size;
    const unsigned ticket = random.below(first_neutral + neutral_captures.size);
    if (ticket < first_jump) return nth_move<Cpu>(0, turns, ticket / 2, ticket % 2 != 0);
    if (ticket < first_capture) return nth_move<Cpu>(3, jumps, ticket - first_jump, false);
    if (ticket < first_neutral) return nth_move<Cpu>(6, captures, ticket - first_capture, false);
    if (neutral_captures.size == 0) return Move::pass();
    return nth_move<Cpu>(9, neutral_captures, ticket - first_neutral, false);
  }

  // The squares with an opposing block on one side and a free peg on the other.
  SETTE_INLINE static Bitboard between(const Heading::Stride& axis, Bitboard foe, Bitboard free) {
    const int offset = axis.offset;
    return ((foe.shifted(offset) & free.shifted(-offset)) | (foe.shifted(-offset) & free.shifted(offset))) & axis.mask;
  }

 private:
  // Three families of one kind, with their moves numbered in a row.
  struct FamilyGroup {
    SETTE_INLINE FamilyGroup(Bitboard a, Bitboard b, Bitboard c)
        : first(a),
          second(b),
          third(c),
          second_from(a.count()),
          third_from(second_from + b.count()),
          size(third_from + c.count()) {}

    Bitboard first;
    Bitboard second;
    Bitboard third;
    unsigned second_from;
    unsigned third_from;
    unsigned size;
  };

  template <class Cpu>
  [[nodiscard]] SETTE_INLINE Move nth_move(std::size_t first_family, const FamilyGroup& group, unsigned n,
                                           bool anticlockwise) const {
    const Bitboard past_first = Bitboard::all_if(n >= group.second_from);
    const Bitboard past_second = Bitboard::all_if(n >= group.third_from);
    const Bitboard targets =
        group.first ^ ((group.first ^ group.second) & past_first) ^ ((group.second ^ group.third) & past_second);
    n -= (group.second_from & past_first.bits()) + ((group.third_from - group.second_from) & past_second.bits());
    const std::size_t family = first_family - past_first.bits() - past_second.bits();  // all ones is -1
    const auto to = static_cast<Square>(Cpu::nth_bit(targets.bits(), n));
    return {to - heading_->distances[family], to, kind_of(first_family, anticlockwise)};
  }

  [[nodiscard]] SETTE_INLINE Bitboard step(std::size_t family, Bitboard from, Bitboard onto) const {
    const Heading::Stride& stride = heading_->steps[family];
    return from.shifted(stride.offset) & (onto & stride.mask);
  }

  SETTE_INLINE static MoveKind kind_of(std::size_t family, bool anticlockwise) {
    return static_cast<MoveKind>(index(kFamilies[family].kind) + static_cast<std::size_t>(anticlockwise));
  }

  const Heading* heading_;
  std::array<Bitboard, kFamilies.size()> targets_;
};

}  // namespace sette::plimil
