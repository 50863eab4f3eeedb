// The smallest pieces of Plimil's notation. The readers ignore letter case.
#pragma once

#include <array>
#include <optional>
#include <string>
#include <string_view>
#include <vector>

#include "engine/plimil/block.hpp"
#include "engine/plimil/geometry.hpp"

namespace sette::plimil {

inline constexpr std::array<std::string_view, kDirections> kDirectionNames{"n", "ne", "e", "se", "s", "sw", "w", "nw"};

std::string name_of(Square square);  // c3
std::string name_of(Colour colour);  // Blue
std::string name_of(Peg peg);        // small

constexpr char letter_of(Colour colour) { return std::string_view("BRN?")[index(colour)]; }
constexpr char letter_of(Peg peg) { return peg == Peg::Large ? 'l' : 's'; }

// Throws InputError.
Square read_square(std::string_view text);
std::optional<Colour> colour_from(char letter);
std::optional<Peg> peg_from(char letter);

// The squares in the ASCII order of their names.
std::vector<Square> in_name_order(Bitboard squares);

// One character for each square.
using Grid = std::array<char, kSquares>;

// A grid is written as ranks 8 to 1, joined by `/`. Throws InputError for a character outside `alphabet`.
Grid read_grid(std::string_view text, std::string_view alphabet);
std::string write_grid(const Grid& grid);
Bitboard squares_with(const Grid& grid, std::string_view letters);

// `<square>=<four characters>`, as in set-ups and FENs.
struct Entry {
  Square square;
  std::string_view letters;
};

// Entries joined by commas. Throws InputError for a malformed one, or a square that comes twice.
std::vector<Entry> read_entries(std::string_view text);

}  // namespace sette::plimil
