// Squares, directions and sets of squares on the 8×8 grid that every board is cut from.
#pragma once

#include <array>
#include <bit>
#include <cstddef>
#include <cstdint>

namespace sette::plimil {

inline constexpr int kSide = 8;
inline constexpr int kSquares = kSide * kSide;

// An enumerator as an array index.
template <class Enum>
constexpr std::size_t index(Enum value) {
  return static_cast<std::size_t>(value);
}

enum class Square : std::uint8_t {};  // a1 is 0, b1 is 1, h8 is 63

constexpr Square square_at(int file, int rank) { return static_cast<Square>((rank * kSide) + file); }
constexpr int file_of(Square square) { return static_cast<int>(square) % kSide; }
constexpr int rank_of(Square square) { return static_cast<int>(square) / kSide; }
constexpr Square operator+(Square square, int offset) { return static_cast<Square>(static_cast<int>(square) + offset); }
constexpr Square operator-(Square square, int offset) { return square + -offset; }

enum class Direction : std::uint8_t { North, NorthEast, East, SouthEast, South, SouthWest, West, NorthWest };
inline constexpr int kDirections = 8;

constexpr Direction turned(Direction direction, int eighths_clockwise) {
  return static_cast<Direction>((static_cast<int>(direction) + eighths_clockwise) & (kDirections - 1));
}

inline constexpr std::array<int, kDirections> kOffsets{8, 9, 1, -7, -8, -9, -1, 7};
constexpr int offset_of(Direction direction) { return kOffsets[index(direction)]; }

class Bitboard {
 public:
  constexpr Bitboard() = default;
  explicit constexpr Bitboard(std::uint64_t bits) : bits_(bits) {}
  explicit constexpr Bitboard(Square square) : bits_(std::uint64_t{1} << index(square)) {}
  static constexpr Bitboard all_if(bool condition) { return Bitboard(-static_cast<std::uint64_t>(condition)); }

  [[nodiscard]] constexpr std::uint64_t bits() const { return bits_; }
  [[nodiscard]] constexpr bool any() const { return bits_ != 0; }
  [[nodiscard]] constexpr int count() const { return std::popcount(bits_); }
  [[nodiscard]] constexpr bool has(Square square) const { return ((bits_ >> index(square)) & 1U) != 0; }
  [[nodiscard]] constexpr Square first() const { return static_cast<Square>(std::countr_zero(bits_)); }

  // Adds `offset` to every square. Those that cross an edge wrap round, and the caller masks them off.
  [[nodiscard]] constexpr Bitboard shifted(int offset) const {
    const auto left = static_cast<unsigned>(offset);
    return Bitboard((bits_ << (left & 63U)) | (bits_ >> (-left & 63U)));
  }

  constexpr bool operator==(const Bitboard&) const = default;
  constexpr Bitboard operator~() const { return Bitboard(~bits_); }
  constexpr Bitboard operator&(Bitboard other) const { return Bitboard(bits_ & other.bits_); }
  constexpr Bitboard operator|(Bitboard other) const { return Bitboard(bits_ | other.bits_); }
  constexpr Bitboard operator^(Bitboard other) const { return Bitboard(bits_ ^ other.bits_); }
  constexpr Bitboard& operator&=(Bitboard other) { return *this = *this & other; }
  constexpr Bitboard& operator|=(Bitboard other) { return *this = *this | other; }
  constexpr Bitboard& operator^=(Bitboard other) { return *this = *this ^ other; }

  // A bitboard is its own iterator over its squares, from a1 up.
  [[nodiscard]] constexpr Bitboard begin() const { return *this; }
  [[nodiscard]] static constexpr Bitboard end() { return {}; }
  constexpr Square operator*() const { return first(); }
  constexpr Bitboard& operator++() { return *this &= Bitboard(bits_ - 1); }

 private:
  std::uint64_t bits_ = 0;
};

// The squares on which a step in this direction can end without having crossed an edge.
constexpr Bitboard landings(Direction direction) {
  Bitboard squares;
  for (int from = 0; from < kSquares; ++from) {
    const int to = from + offset_of(direction);
    const int files = (to % kSide) - (from % kSide);
    if (to >= 0 && to < kSquares && files >= -1 && files <= 1) squares |= Bitboard(static_cast<Square>(to));
  }
  return squares;
}

}  // namespace sette::plimil
