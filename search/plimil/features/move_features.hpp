// The four rows of the policy layer that describe a move in plimil-1, which are also the first of plimil-2.
#pragma once

#include <array>
#include <cstdint>

#include "search/plimil/features/move_lanes.hpp"

namespace sette::plimil {

class MoveFeatureEncoder {
  static constexpr std::size_t kKinds = MoveLanes<std::uint64_t>::kKinds;
  static constexpr std::size_t kPlaces = kKinds * 3 * kSquares;
  static constexpr std::size_t kResults = kKinds * 8 * 8;
  static constexpr std::size_t kContents = kKinds * 64;
  static constexpr std::size_t kReplies = kKinds * 54;

 public:
  static constexpr std::size_t kRows = 4;
  static constexpr std::size_t kFeatures = kPlaces + kResults + kContents + kReplies;

  SETTE_INLINE explicit MoveFeatureEncoder(const OrientedBoard& board)
      : board_(board),
        strides_(kTurnedStrides[index(board.facing)]),
        reply_(board, {~std::uint64_t{0}}),
        reaches_{reply_.reach(strides_[2]), reply_.reach(strides_[1]), reply_.reach(strides_[3])} {
    const Threats<std::uint64_t> threats = reply_.threats(reaches_[0].victims(words_of(board.free)));
    threatened_ = threats.won | threats.neutralised;
  }

  template <class Words>
  [[nodiscard]] SETTE_INLINE std::array<Words, kRows> describe(const MoveLanes<Words>& moves) const {
    const Words kind = moves.kind << 6U;
    const Words victims_fate =
        moves.any_capture
            ? fate(moves.victim.colour(board_.flipped[0], board_.flipped[1]), moves.victim) & moves.captures
            : Words{};
    return {(3 * kind) + place(moves.block),
            kPlaces + kind + (fate(moves.colour_on_landing(board_), moves.block) << 3U) + victims_fate,
            kPlaces + kResults + kind + content(moves.block),
            kPlaces + kResults + kContents + (54 * moves.kind) + replies(moves)};
  }

 private:
  static constexpr unsigned kNoDistance = 32;

  // By facing, the distances of the moves that go straight on, and of those that go to the right, each as a bit. The
  // second way of a neutral capture counts as straight on. No two ways have the same distance.
  static constexpr auto kWays = [] {
    std::array<std::array<std::uint64_t, 3>, 2> ways{};
    for (std::size_t facing = 0; facing < ways.size(); ++facing) {
      for (std::size_t family = 0; family < kFamilies.size(); ++family)
        ways[facing][family % 3] |= std::uint64_t{1} << (kHeadings[facing].distances[family] + int{kNoDistance});
    }
    return ways;
  }();

  // Where it lands, and whether it went to the left, straight on or to the right.
  template <class Words>
  [[nodiscard]] SETTE_INLINE Words place(const Carried<Words>& block) const {
    const auto& ways = kWays[index(board_.facing)];
    const Words distance = block.to + kNoDistance - block.from;
    return (search::bit_at(ways[2], distance) << 7U) | (search::bit_at(ways[1], distance) << 6U) | block.to;
  }

  // What a lifted block would show, and who built it.
  template <class Words>
  [[nodiscard]] SETTE_INLINE Words fate(const Words& colour, const Carried<Words>& block) const {
    return (colour << 1U) | search::bit_at(board_.built_by_mover.bits(), block.from);
  }

  // What the block will hide where it lands, and whether it escapes a capture.
  template <class Words>
  [[nodiscard]] SETTE_INLINE Words content(const Carried<Words>& block) const {
    return (block.colour(board_.upright[1], board_.upright[0]) << 4U) |
           (block.colour(board_.third, board_.third) << 2U) | (block.onto_large & 2U) |
           search::bit_at(threatened_, block.from);
  }

  // The other player's reach after each move. After a capture, that of the victim and of the captor is left out.
  template <class Words>
  [[nodiscard]] SETTE_INLINE Reach<Words> reach_after(const MoveLanes<Words>& moves) const {
    using search::only_bit;
    const auto by_kind = [&](Stride<std::uint64_t> Reach<std::uint64_t>::* axis) {
      const auto& [jump, clockwise, anticlockwise] = reaches_;
      const Words right = moves.is(MoveKind::Clockwise);
      const Words turns = right | moves.is(MoveKind::Anticlockwise);
      const Words after_turn = search::choose(right, (clockwise.*axis).mask, (anticlockwise.*axis).mask);
      return Stride<Words>{search::choose(turns, (clockwise.*axis).offset, (jump.*axis).offset),
                           search::choose(turns, after_turn, (jump.*axis).mask)};
    };
    Reach<Words> reach{by_kind(&Reach<std::uint64_t>::sideways), by_kind(&Reach<std::uint64_t>::lengthways)};
    if (!moves.any_capture) return reach;
    const Reach<Words> left = reply_.reach(strides_[2], only_bit(moves.victim.from) | only_bit(moves.block.from));
    reach.sideways.mask = search::choose(moves.captures, left.sideways.mask, reach.sideways.mask);
    reach.lengthways.mask = search::choose(moves.captures, left.lengthways.mask, reach.lengthways.mask);
    return reach;
  }

  // The captures that a move leaves to the other player, if its block keeps its colour.
  template <class Words>
  [[nodiscard]] SETTE_INLINE Words replies(const MoveLanes<Words>& moves) const {
    using search::only_bit;
    const Words from = only_bit(moves.block.from);
    Words changed = from | only_bit(moves.block.to);
    if (moves.any_capture) changed |= (only_bit(moves.victim.from) | only_bit(moves.victim.to)) & moves.captures;
    PegWords<Words> victims =
        reach_after(moves).victims(PegWords<Words>{board_.free[0].bits() ^ (changed & board_.pegs[0].bits()),
                                                   board_.free[1].bits() ^ (changed & board_.pegs[1].bits())});
    // The attack still has the block on its old square.
    for (Words& squares : victims) squares = search::choose(from, search::mask_at(squares, moves.block.to), squares);
    const auto [won, neutralised, gambled] = reply_.threats(victims);
    return (6 * ((3 * up_to_two(won)) + up_to_two(neutralised))) + (2 * up_to_two(gambled)) +
           search::bit_at(won | neutralised | gambled, moves.block.from);
  }

  template <class Words>
  SETTE_INLINE static Words up_to_two(const Words& blocks) {
    return search::any_bit(blocks) + search::any_bit(blocks & (blocks - 1));
  }

  const OrientedBoard& board_;
  const std::array<Strides<std::uint64_t>, 4>& strides_;
  Attack<std::uint64_t> reply_;
  std::array<Reach<std::uint64_t>, 3> reaches_;  // the other player's, after a jump and after each turn of the board
  std::uint64_t threatened_;
};

}  // namespace sette::plimil
