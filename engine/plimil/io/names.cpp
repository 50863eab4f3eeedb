#include "engine/plimil/io/names.hpp"

#include <algorithm>

#include "engine/util/error.hpp"
#include "engine/util/text.hpp"

namespace sette::plimil {

std::string name_of(Square square) {
  return {static_cast<char>('a' + file_of(square)), static_cast<char>('1' + rank_of(square))};
}

std::string name_of(Colour colour) { return std::array{"Blue", "Red", "Neutral", "Unknown"}[index(colour)]; }

std::string name_of(Peg peg) { return peg == Peg::Large ? "large" : "small"; }

Square read_square(std::string_view text) {
  const int file = text.size() == 2 ? lower(text[0]) - 'a' : -1;
  const int rank = text.size() == 2 ? text[1] - '1' : -1;
  if (file < 0 || file >= kSide || rank < 0 || rank >= kSide) throw InputError(quote(text) + " is not a square");
  return square_at(file, rank);
}

std::optional<Colour> colour_from(char letter) {
  for (const Colour colour : kColours) {
    if (letter_of(colour) == upper(letter)) return colour;
  }
  return std::nullopt;
}

std::optional<Peg> peg_from(char letter) {
  for (const Peg peg : {Peg::Small, Peg::Large}) {
    if (letter_of(peg) == lower(letter)) return peg;
  }
  return std::nullopt;
}

std::vector<Square> in_name_order(Bitboard squares) {
  std::vector<Square> list;
  for (const Square square : squares) list.push_back(square);
  std::ranges::sort(list, {}, [](Square square) { return (file_of(square) * kSide) + rank_of(square); });
  return list;
}

Grid read_grid(std::string_view text, std::string_view alphabet) {
  const std::vector<std::string_view> rows = split(text, '/');
  if (rows.size() != kSide) throw InputError(quote(text) + " is not eight ranks joined by /");
  Grid grid{};
  for (int rank = 0; rank < kSide; ++rank) {
    const std::string_view row = rows[kSide - 1 - rank];
    if (row.size() != kSide || row.find_first_not_of(alphabet) != std::string_view::npos) {
      throw InputError("rank " + std::to_string(rank + 1) + ", " + quote(row) + ", is not eight of the characters " +
                       std::string(alphabet));
    }
    std::ranges::copy(row, &grid[index(square_at(0, rank))]);
  }
  return grid;
}

std::string write_grid(const Grid& grid) {
  std::vector<std::string> rows;
  for (int rank = kSide - 1; rank >= 0; --rank) rows.emplace_back(&grid[index(square_at(0, rank))], kSide);
  return join(rows, "/");
}

Bitboard squares_with(const Grid& grid, std::string_view letters) {
  Bitboard squares;
  for (const Square square : ~Bitboard{}) {
    if (letters.find(grid[index(square)]) != std::string_view::npos) squares |= Bitboard(square);
  }
  return squares;
}

std::vector<Entry> read_entries(std::string_view text) {
  std::vector<Entry> entries;
  Bitboard given;
  for (const std::string_view entry : split(text, ',')) {
    if (entry.size() != 7 || entry[2] != '=') throw InputError(quote(entry) + " is not a square, = and four letters");
    const Square square = read_square(entry.substr(0, 2));
    if (given.has(square)) throw InputError(name_of(square) + " is given twice");
    given |= Bitboard(square);
    entries.push_back({square, entry.substr(3)});
  }
  return entries;
}

}  // namespace sette::plimil
