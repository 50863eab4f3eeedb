// Several moves, one in each lane of a vector, turned with the board. Their features are worked out all at once.
#pragma once

#include <algorithm>
#include <array>
#include <cstdint>
#include <span>

#include "search/plimil/features/attack.hpp"
#include "search/util/simd.hpp"

namespace sette::plimil {

// By the facing of an OrientedBoard, and by the quarters that it is turned from there.
inline constexpr auto kTurnedStrides = [] {
  std::array<std::array<Strides<std::uint64_t>, 4>, 2> strides{};
  for (int facing = 0; facing < kDirections; ++facing) {
    strides[facing % 2][facing / 2] =
        Strides<std::uint64_t>::of([facing](std::size_t) { return static_cast<Direction>(facing); });
  }
  return strides;
}();

// A move as one word, which MoveLanes can load.
SETTE_INLINE std::uint64_t turned_word(const OrientedBoard& board, Move move) {
  return index(board.turned(move.from())) | (index(board.turned(move.to())) << 8) | (index(move.kind()) << 16) |
         (index(move.landing()) << 24);
}

// A block that is lifted from one square and lands on another.
template <class Words>
struct Carried {
  Words from;
  Words to;
  Words onto_large;  // a mask

  // 1 if the block is on the board for the size of peg that it lands on.
  [[nodiscard]] SETTE_INLINE Words is_in(Bitboard if_small, Bitboard if_large) const {
    return search::bit_at(search::choose(onto_large, if_large.bits(), if_small.bits()), from);
  }

  // The RelativeColour that it has there.
  [[nodiscard]] SETTE_INLINE Words colour(const ByColour& small, const ByColour& large) const {
    return is_in(small[Opponent] | small[Unknown], large[Opponent] | large[Unknown]) |
           (is_in(small[Neutral] | small[Unknown], large[Neutral] | large[Unknown]) << 1U);
  }
};

// None of the moves is a pass.
template <class Words>
struct MoveLanes {
  static constexpr std::size_t kKinds = 5;  // MoveKind, with the neutral capture in the place of the pass

  SETTE_INLINE MoveLanes(const OrientedBoard& board, const Words& turned_words, bool with_captures)
      : block(carried(board, turned_words & 63U, (turned_words >> 8U) & 63U)),
        move_kind((turned_words >> 16U) & 7U),
        landing(turned_words >> 24U),
        kind(move_kind + search::bit_at(board.shows[Neutral].bits(), block.from)),
        captures(is(MoveKind::Capture)),
        any_capture(with_captures) {
    if (!any_capture) return;
    const Strides<std::uint64_t>& strides = kTurnedStrides[index(board.facing)][0];
    const Words axis =
        search::choose(search::mask_at(kind, Words{} + 2U), strides.lengthways.offset, strides.sideways.offset);
    const Words way =
        search::choose(search::mask_at(board.shows[Opponent].bits(), (block.to + axis) & 63U), axis, -axis);
    victim = carried(board, (block.to + way) & 63U, (block.to - way) & 63U);
  }

  // A mask.
  [[nodiscard]] SETTE_INLINE Words is(MoveKind wanted) const {
    return search::mask_at(std::uint64_t{1} << index(wanted), move_kind);
  }

  // The RelativeColour of the moved block. A narrowed move is described as if its landing were known.
  [[nodiscard]] SETTE_INLINE Words colour_on_landing(const OrientedBoard& board) const {
    return search::choose(search::mask_at(std::uint64_t{1}, landing), block.colour(board.upright[0], board.upright[1]),
                          landing - 1U);
  }

  SETTE_INLINE static Carried<Words> carried(const OrientedBoard& board, const Words& from, const Words& to) {
    return {from, to, search::mask_at(board.pegs[1].bits(), to)};
  }

  Carried<Words> block;
  Words move_kind;
  Words landing;
  Words kind;
  Words captures;           // a mask
  Carried<Words> victim{};  // meaningless outside that mask
  bool any_capture;
};

// Calls `take(i, rows)` with the encoder's rows for each of the moves. A pass is the only move there is, so any rows
// will do for it.
template <class Cpu, class Encoder, class Take>
SETTE_INLINE void describe_moves(const OrientedBoard& board, std::span<const Move> moves, const Take& take) {
  using Words = typename search::Simd<Cpu>::Words;
  using Rows = std::array<std::uint16_t, Encoder::kRows>;
  constexpr std::size_t kLanes = search::kLanesOf<Words>;
  if (moves.empty()) return;
  if (moves.front().kind() == MoveKind::Pass) return take(0, Rows{});
  std::array<std::uint64_t, kMaxMoves + kLanes> words;
  std::size_t first_capture = moves.size();
  for (std::size_t i = moves.size(); i-- > 0;) {
    words[i] = turned_word(board, moves[i]);
    first_capture = moves[i].kind() == MoveKind::Capture ? i : first_capture;
  }
  std::fill_n(&words[moves.size()], kLanes, 0);

  const Encoder encoder(board);
  std::array<std::array<std::uint64_t, kMaxMoves>, Encoder::kRows> by_row;
  for (std::size_t first = 0; first < moves.size(); first += kLanes) {
    const bool with_captures = first_capture < std::min(first + kLanes, moves.size());
    const auto rows = encoder.describe(MoveLanes(board, search::load<Words>(&words[first]), with_captures));
    for (std::size_t row = 0; row < rows.size(); ++row) search::store(rows[row], &by_row[row][first]);
  }
  for (std::size_t i = 0; i < moves.size(); ++i) {
    Rows rows;
    for (std::size_t row = 0; row < rows.size(); ++row) rows[row] = static_cast<std::uint16_t>(by_row[row][i]);
    take(i, rows);
  }
}

}  // namespace sette::plimil
