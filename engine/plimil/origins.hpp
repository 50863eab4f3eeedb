#pragma once

#include <algorithm>
#include <array>
#include <cstdint>
#include <utility>

#include "engine/plimil/belief.hpp"

namespace sette::plimil {

// Where each block started, and whether it has been upside down since. Both players can tell.
class Origins {
 public:
  // A game that starts from a FEN in mid-play gives away only the blocks that have never moved.
  explicit Origins(const Position& start) {
    const Bitboard unmoved = start.ply() == 0 ? start.occupied() : start.unknown_pegs();
    for (const Square square : start.occupied())
      codes_[index(square)] = static_cast<std::uint8_t>(index(square) | (unmoved.has(square) ? 0U : kLost));
  }

  static Origins in(const Belief& belief) {
    Origins origins(belief.origin().position());
    for (std::size_t i = 0; i < belief.steps().size(); ++i) {
      origins.follow(belief.steps()[i].move, belief.occupancies()[i], belief.occupancies()[i + 1]);
    }
    return origins;
  }

  // A square's index, or kSquares if it is not known.
  [[nodiscard]] std::size_t start_of(Square square) const {
    return std::min<std::size_t>(codes_[index(square)] & ~kFlipped, kSquares);
  }
  // Where the block stood in the first position, which tells it from every other.
  [[nodiscard]] Square id_of(Square square) const { return static_cast<Square>(codes_[index(square)] % kSquares); }
  [[nodiscard]] bool flipped(Square square) const { return (codes_[index(square)] & kFlipped) != 0; }

  // A slot of the block on that square, as it lay in the first position. The same turns it back.
  [[nodiscard]] Slot as_built(Square square, Slot slot) const { return flipped(square) ? opposite(slot) : slot; }

  // All of it, for hashing. An empty square has 0, whatever has passed over it.
  [[nodiscard]] const std::array<std::uint8_t, kSquares>& codes() const { return codes_; }

  SETTE_INLINE void follow(Move move, Bitboard occupied_before, Bitboard occupied_after) {
    codes_[index(move.to())] = std::exchange(codes_[index(move.from())], 0);
    const Bitboard victim = occupied_before & ~occupied_after & ~Bitboard(move.from());
    if (!victim.any()) return;
    codes_[(2 * index(move.to())) - index(victim.first())] = std::exchange(codes_[index(victim.first())], 0) ^ kFlipped;
  }

 private:
  static constexpr std::uint8_t kLost = kSquares;
  static constexpr unsigned kFlipped = 128;

  std::array<std::uint8_t, kSquares> codes_{};
};

}  // namespace sette::plimil
