#include "engine/jungle/io/diagram.hpp"

#include "engine/jungle/io/fen.hpp"
#include "engine/jungle/io/notation.hpp"

namespace sette::jungle {
namespace {

constexpr std::size_t kCellWidth = 9;

// Its number, `^1` under player 1's tree, and what stands on it.
std::string draw_square(const Position& position, int square) {
  std::string cell = std::to_string(square);
  cell.insert(0, 2 - cell.size(), ' ');
  std::string piece = position.tiger == square ? "TT" : "  ";
  std::string tree;
  for (Seat seat = 0; seat < position.rules->seats; ++seat) {
    const auto player = static_cast<char>('1' + seat);
    if ((position.monkeys[seat] & bit(square)) != 0) piece = {'m', player};
    if (position.rules->houses[seat] == square) tree = {'^', player};
  }
  return cell + '[' + piece + ']' + tree;
}

std::vector<std::string> draw_ring(const Position& position) {
  constexpr int kWidest = 9;
  const int squares = position.rules->squares;
  const int half = (squares + 1) / 2;  // an odd ring has a gap before square 0
  const int width = std::min((half / 2) + 1, kWidest);
  const int height = half + 2 - width;
  std::vector<std::string> rows(static_cast<std::size_t>(height), std::string(kCellWidth * width, ' '));
  for (int square = 0; square < squares; ++square) {
    const int along = square % half;
    const int column = std::min(along, width - 1);
    const int row = along - column;
    const std::string cell = draw_square(position, square);
    rows.at(square < half ? row : height - 1 - row)
        .replace(kCellWidth * (square < half ? column : width - 1 - column), cell.size(), cell);
  }
  for (std::string& row : rows) row.erase(row.find_last_not_of(' ') + 1);
  return rows;
}

std::string describe_stage(const Position& position) {
  const std::string player = std::to_string(position.side + 1);
  if (position.over()) return "The game is over.";
  if (position.stage == Stage::Roll) return "Player " + player + " is to roll.";
  if (position.stage == Stage::Ask) return "Player " + player + " may rattle for " + write_roll(position.roll) + '.';
  const std::string dice = write_dice(position.roll);
  std::string line = "Player " + player + " is to use " + dice.front() + " of the dice";
  for (const char die : dice.substr(1)) line += {' ', die};
  return line + '.';
}

}  // namespace

std::vector<std::string> draw_diagram(const Position& position) {
  std::vector<std::string> lines = draw_ring(position);
  lines.emplace_back("m1 is a monkey of player 1, ^1 their tree house, and TT the tiger.");
  for (Seat seat = 0; seat < position.rules->seats; ++seat) {
    std::string& line = lines.emplace_back("Player ");
    line += std::to_string(seat + 1) + ": monkeys at " + write_monkeys(position, seat) + "; coconuts " +
            std::to_string(position.coconuts[seat]) + "; crocodiles " + std::to_string(position.crocodiles[seat]);
  }
  lines.push_back(describe_stage(position));
  return lines;
}

}  // namespace sette::jungle
