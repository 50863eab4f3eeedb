#include "engine/plimil/io/sketch.hpp"

#include <map>

#include "engine/plimil/io/fen.hpp"
#include "engine/plimil/io/names.hpp"
#include "engine/util/json.hpp"
#include "engine/util/text.hpp"

namespace sette::plimil {
namespace {

// The squares with each letter of the alphabet.
std::array<Bitboard, 3> read_letters(const Json& sketch, const char* key, std::string_view alphabet, Bitboard pegs) {
  std::array<Bitboard, 3> squares;
  for (const auto& [name, letter] : field<std::map<std::string, std::string>>(sketch, key)) {
    const std::size_t place = letter.size() == 1 ? alphabet.find(letter) : std::string_view::npos;
    if (place == std::string_view::npos) throw InputError(quote(letter) + " is not one of " + std::string(alphabet));
    if (!pegs.has(read_square(name))) throw InputError("there is no peg on " + name);
    for (Bitboard& others : squares) others &= ~Bitboard(read_square(name));
    squares.at(place) |= Bitboard(read_square(name));
  }
  return squares;
}

void check_blocks(const Rules& rules, const Layout& layout, const std::array<Bitboard, 3>& shows) {
  if (layout.occupied.count() != 2 * rules.blocks_a_side()) {
    throw InputError("there are " + std::to_string(layout.occupied.count()) +
                     " blocks on the board, and the game has " + std::to_string(2 * rules.blocks_a_side()));
  }
  const Bitboard unmoved = (rules.zone(Colour::Blue) & shows[0]) | (rules.zone(Colour::Red) & shows[1]);
  if (const Bitboard bare = layout.unknown_pegs & ~unmoved; bare.any()) {
    throw InputError("the peg on " + name_of(bare.first()) + " needs its size, since its first block has left");
  }
}

void build_blocks(const Rules& rules, Layout& layout, const std::array<Bitboard, 3>& shows) {
  std::array room{rules.blocks_a_side(), rules.blocks_a_side()};
  const auto build = [&](Colour colour, Bitboard squares) {
    for (const Square square : squares) {
      const bool own = colour != Colour::Neutral && room.at(index(colour)) > 0;
      const Colour builder = own ? colour : kPlayers.at(room[1] > room[0] ? 1 : 0);
      --room.at(index(builder));
      Block& block = layout.blocks[index(square)] = Block(builder);
      if (!layout.unknown_pegs.has(square)) block.set(rules.window(static_cast<Peg>(layout.large.has(square))), colour);
    }
  };
  for (const Colour player : kPlayers) build(player, shows[index(player)] & layout.unknown_pegs);
  for (const Colour colour : kColours) build(colour, shows[index(colour)] & ~layout.unknown_pegs);
}

}  // namespace

std::string fen_of_sketch(const Rules& rules, const Json& sketch) {
  const auto [small, large, covered] = read_letters(sketch, "pegs", "sl?", rules.pegs);
  const std::array<Bitboard, 3> shows = read_letters(sketch, "blocks", "BRN", rules.pegs);
  const Bitboard zones = rules.zone(Colour::Blue) | rules.zone(Colour::Red);
  Layout layout;
  layout.large = (rules.fixed_large & ~small) | large;
  layout.unknown_pegs = (zones & ~small & ~large) | covered;
  layout.occupied = shows[0] | shows[1] | shows[2];
  layout.side = colour_of(number_field(sketch, "side", 0U, 1U));
  layout.facing = static_cast<Direction>(number_field(sketch, "facing", 0, kDirections - 1));
  layout.ply = 1;  // at 0 every block would be taken to stand where it started
  check_blocks(rules, layout, shows);
  build_blocks(rules, layout, shows);
  const Position position(rules, layout);
  return write_fen(position, position);
}

}  // namespace sette::plimil
