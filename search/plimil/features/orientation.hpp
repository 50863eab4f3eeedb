// The network sees the board turned so that the mover faces north or north-east.
#pragma once

#include <array>
#include <cstddef>
#include <cstdint>

#include "engine/plimil/geometry.hpp"
#include "engine/util/cpu.hpp"

namespace sette::plimil {

inline constexpr std::size_t kOrientations = 4;

// In anticlockwise quarter turns.
constexpr std::size_t orientation_for(Direction facing) { return index(facing) / 2; }

inline constexpr auto kTurnedSquares = [] {
  std::array<std::array<Square, kSquares>, kOrientations> squares{};
  for (int at = 0; at < kSquares; ++at) {
    auto square = static_cast<Square>(at);
    for (auto& turned_squares : squares) {
      turned_squares[at] = square;
      square = square_at(kSide - 1 - rank_of(square), file_of(square));
    }
  }
  return squares;
}();

// Exchanges the bits of `mask` with those `distance` above them.
SETTE_INLINE constexpr std::uint64_t exchanged(std::uint64_t bits, std::uint64_t mask, int distance) {
  const std::uint64_t differing = (bits ^ (bits >> distance)) & mask;
  return bits ^ differing ^ (differing << distance);
}

SETTE_INLINE constexpr std::uint64_t transposed(std::uint64_t bits) {
  return exchanged(exchanged(exchanged(bits, 0x00AA00AA00AA00AA, 7), 0x0000CCCC0000CCCC, 14), 0x00000000F0F0F0F0, 28);
}

SETTE_INLINE constexpr std::uint64_t files_reversed(std::uint64_t bits) {
  return exchanged(exchanged(exchanged(bits, 0x5555555555555555, 1), 0x3333333333333333, 2), 0x0F0F0F0F0F0F0F0F, 4);
}

// Moves each bit as kTurnedSquares does. Each loop is simple enough to be vectorised.
template <std::size_t N>
SETTE_INLINE void orient(std::array<Bitboard, N>& boards, std::size_t orientation) {
  if (orientation % 2 == 1) {
    for (Bitboard& board : boards) board = Bitboard(transposed(board.bits()));
  }
  if (orientation == 1 || orientation == 2) {
    for (Bitboard& board : boards) board = Bitboard(files_reversed(board.bits()));
  }
  if (orientation >= 2) {
    for (Bitboard& board : boards) board = Bitboard(__builtin_bswap64(board.bits()));
  }
}

}  // namespace sette::plimil
