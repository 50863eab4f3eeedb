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

 private:
  static constexpr unsigned kSeatBits = 3;
  static constexpr unsigned kSeatMask = (1U << kSeatBits) - 1;
  static constexpr unsigned kMaxMoves = 31;

  std::uint8_t bits_ = 0;
};

}  // namespace sette::search
