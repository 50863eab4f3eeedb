// The two rows of the policy layer that plimil-2 adds to those of plimil-1.
#pragma once

#include <array>
#include <cstdint>

#include "search/plimil/features/move_features.hpp"
#include "search/plimil/features/threat_squares.hpp"

namespace sette::plimil {

class AddedMoveFeatureEncoder {
  static constexpr std::size_t kChoices = MoveLanes<std::uint64_t>::kKinds * 64;  // for each of the two

 public:
  static constexpr std::size_t kFeatures = 2 * kChoices;

  SETTE_INLINE explicit AddedMoveFeatureEncoder(const OrientedBoard& board) : board_(board), threat_squares_(board) {}

  template <class Words>
  [[nodiscard]] SETTE_INLINE std::array<Words, 2> describe(const MoveLanes<Words>& moves) const {
    const Words first = MoveFeatureEncoder::kFeatures + (moves.kind << 6U);
    return {first + secrets(moves), first + kChoices + threats(moves)};
  }

 private:
  // What a lifted block would show, and whether both players know that.
  template <class Words>
  SETTE_INLINE static Words fate(const Words& colour, const ByPeg& unseen, const Carried<Words>& block) {
    return (colour << 1U) | block.is_in(unseen[0], unseen[1]);
  }

  // The fate of the block, and then that of its victim, or else the two pegs and whether it has a secret left.
  template <class Words>
  [[nodiscard]] SETTE_INLINE Words secrets(const MoveLanes<Words>& moves) const {
    const Carried<Words>& block = moves.block;
    Words rest = (search::bit_at(board_.unseen_third.bits(), block.from) << 2U) |
                 (search::bit_at(board_.pegs[1].bits(), block.from) << 1U) | (block.onto_large & 1U);
    if (moves.any_capture)
      rest = search::choose(
          moves.captures,
          fate(moves.victim.colour(board_.flipped[0], board_.flipped[1]), board_.unseen_flipped, moves.victim), rest);
    return (fate(moves.colour_on_landing(board_), board_.unseen_upright, block) << 3U) | rest;
  }

  // With which of the facings that the mover may have next the block threatens a capture, after the move and before it.
  template <class Words>
  [[nodiscard]] SETTE_INLINE Words threats(const MoveLanes<Words>& moves) const {
    constexpr std::uint64_t kFirstQuarters = 0x3023;  // a digit for each MoveKind; a clockwise turn takes a quarter off
    const Words first = (kFirstQuarters >> (moves.move_kind << 2U)) & 3U;
    const Words after = threat_squares_.quarters(moves.block.to, moves.block.from);
    const Words before = threat_squares_.quarters(moves.block.from, moves.block.from);
    return ((((after | (after << 4U)) >> first) & 7U) << 3U) | (((before | (before << 4U)) >> first) & 7U);
  }

  const OrientedBoard& board_;
  ThreatSquares threat_squares_;
};

}  // namespace sette::plimil
