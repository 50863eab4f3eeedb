#pragma once

#include <algorithm>
#include <cstdint>

#include "engine/seat.hpp"

namespace sette::search {

// That one seat wins, whatever the others play and however the chances fall; or that nothing is proven.
class Proof {
 public:
  constexpr Proof() = default;
  constexpr Proof(Seat winner, unsigned moves)
      : bits_(static_cast<std::uint8_t>((winner + 1) | (std::min(moves, kMaxMoves) << kSeatBits))) {}

  explicit constexpr operator bool() const { return bits_ != 0; }
  [[nodiscard]] constexpr bool wins(Seat seat) const { return (bits_ & kSeatMask) == seat + 1; }
  [[nodiscard]] constexpr Seat winner() const { return (bits_ & kSeatMask) - 1; }
  [[nodiscard]] constexpr unsigned moves() const { return bits_ >> kSeatBits; }

  // A longer one is counted as the longest that fits, so its count is no bound.
  [[nodiscard]] constexpr bool is_counted() const { return moves() < kMaxMoves; }

  [[nodiscard]] constexpr Leaders leaders() const {
    Leaders leaders;
    leaders.add(winner());
    return leaders;
  }

  [[nodiscard]] constexpr Proof one_move_earlier() const { return *this ? Proof(winner(), moves() + 1) : Proof(); }

  // What is proven when either of two things may happen.
  [[nodiscard]] constexpr Proof with(Proof other) const {
    return *this && other.wins(winner()) ? Proof(winner(), std::max(moves(), other.moves())) : Proof();
  }

  static constexpr unsigned kMaxMoves = 31;

 private:
  static constexpr unsigned kSeatBits = 3;
  static constexpr unsigned kSeatMask = (1U << kSeatBits) - 1;

  std::uint8_t bits_ = 0;
};

// Why a mover might not act on a move's proof. They may then miss its win, which thus does not prove their node.
struct ProofLimits {
  bool conditional = false;        // the move is available only with some of their secrets
  bool hidden_from_mover = false;  // it shows a secret that they lack, so they may also walk into its loss
};

// UCI counts a mate in the mover's own moves. Two seats take turns; with more, any move may be the mover's.
template <class State>
constexpr int plies_for_mate(std::int64_t moves) {
  const auto own = static_cast<int>(std::min<std::int64_t>(moves, Proof::kMaxMoves));
  return std::min(State::kSeats == 2 ? (2 * own) - 1 : own, static_cast<int>(Proof::kMaxMoves) - 1);
}

// Negative for a loss, and 0 unless the proof bounds the moves. The loser's own move may end a game, and a win that
// waits for it counts one more, as it does in plies_for_mate().
template <class State>
constexpr int mate_in(Proof proof, Seat mover) {
  if (!proof || !proof.is_counted()) return 0;
  const auto plies = static_cast<int>(proof.moves());
  if (State::kSeats != 2) return proof.wins(mover) ? plies : -plies;
  return proof.wins(mover) ? (plies / 2) + 1 : -((plies + 1) / 2);
}

}  // namespace sette::search
