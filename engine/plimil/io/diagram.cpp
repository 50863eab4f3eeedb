#include "engine/plimil/io/diagram.hpp"

#include "engine/plimil/io/fen.hpp"
#include "engine/plimil/io/names.hpp"

namespace sette::plimil {
namespace {

constexpr std::size_t kCellWidth = 9;

std::string cell(const Position& seen, const Position& known, Square square) {
  std::string text;
  if (known.rules().pegs.has(square)) text = peg_letter(seen, known, square);
  if (known.occupied().has(square)) {
    text += {' ', letter_of(known.colour(square)), ':'};
    text += counter_letters(seen, known, square);
  }
  text.resize(kCellWidth, ' ');
  return text;
}

std::string without_trailing_spaces(std::string line) { return line.erase(line.find_last_not_of(' ') + 1); }

std::string summary(const Position& position) {
  std::string text;
  for (const Colour colour : kColours) {
    text += name_of(colour) + ' ' + std::to_string(position.showing(colour).count()) + ", ";
  }
  text += "and the game ends at " + std::to_string(position.rules().end_count) + ". Blue faces ";
  text.append(kDirectionNames[index(position.facing())]).append(", Red ");
  return text.append(kDirectionNames[index(turned(position.facing(), 4))]) + '.';
}

}  // namespace

std::vector<std::string> draw_diagram(const Position& seen, const Position& known) {
  std::vector<std::string> lines;
  for (int rank = kSide - 1; rank >= 0; --rank) {
    std::string line = std::to_string(rank + 1) + "  ";
    for (int file = 0; file < kSide; ++file) line += cell(seen, known, square_at(file, rank));
    lines.push_back(without_trailing_spaces(line));
  }
  std::string files = "   ";
  for (int file = 0; file < kSide; ++file) files += static_cast<char>('a' + file) + std::string(kCellWidth - 1, ' ');
  lines.push_back(without_trailing_spaces(files));
  lines.emplace_back("Each square: its peg, then its block's colour and its top, middle and bottom counters.");
  lines.emplace_back("Upper case has been seen by both players, lower case is a secret, and ? is unknown.");
  lines.push_back(summary(known));
  return lines;
}

}  // namespace sette::plimil
