#include "engine/plimil/io/fen.hpp"
#include "engine/plimil/io/names.hpp"
#include "engine/util/text.hpp"

namespace sette::plimil {

char peg_letter(const Position& seen, const Position& known, Square square) {
  if (!known.rules().pegs.has(square)) return '.';
  if (known.unknown_pegs().has(square)) return '?';
  const char letter = letter_of(known.peg(square));
  return seen.unknown_pegs().has(square) ? letter : upper(letter);
}

std::string counter_letters(const Position& seen, const Position& known, Square square) {
  std::string letters;
  for (const Slot slot : kSlots) {
    const char letter = letter_of(known.block(square).at(slot));
    letters += seen.block(square).at(slot) == Colour::Unknown ? lower(letter) : letter;
  }
  return letters;
}

std::string write_fen(const Position& seen, const Position& known) {
  Grid pegs{};
  for (const Square square : ~Bitboard{}) pegs[index(square)] = peg_letter(seen, known, square);
  std::vector<std::string> blocks;
  for (const Square square : in_name_order(known.occupied())) {
    const char builder = known.block(square).builder() == Colour::Blue ? '1' : '2';
    blocks.push_back(name_of(square) + '=' + builder + counter_letters(seen, known, square));
  }
  const std::array<std::string, 6> fields{write_grid(pegs),
                                          blocks.empty() ? "-" : join(blocks, ","),
                                          {lower(letter_of(known.side()))},
                                          std::string(kDirectionNames[index(known.facing())]),
                                          std::to_string(known.ply()),
                                          std::to_string(known.passes())};
  return join(fields, " ");
}

}  // namespace sette::plimil
