#include <algorithm>
#include <limits>

#include "engine/plimil/io/fen.hpp"
#include "engine/plimil/io/names.hpp"
#include "engine/util/error.hpp"
#include "engine/util/text.hpp"

namespace sette::plimil {
namespace {

// A FEN's fields, spelled correctly but not yet checked against the rules.
struct Fields {
  Layout seen;  // the upper-case letters
  Layout told;  // all the letters
  Bitboard pegs;
};

void refuse_any(Bitboard squares, const std::string& before, const std::string& after) {
  if (squares.any()) throw InputError(before + name_of(squares.first()) + after);
}

void read_pegs(std::string_view text, Fields& fields) {
  const Grid grid = read_grid(text, ".SLsl?");
  fields.pegs = ~squares_with(grid, ".");
  fields.seen.large = squares_with(grid, "L");
  fields.told.large = squares_with(grid, "Ll");
  fields.seen.unknown_pegs = squares_with(grid, "sl?");
  fields.told.unknown_pegs = squares_with(grid, "?");
}

void read_block(const Entry& entry, Fields& fields) {
  if (entry.letters[0] != '1' && entry.letters[0] != '2') throw InputError("its builder is neither 1 nor 2");
  Block seen(entry.letters[0] == '1' ? Colour::Blue : Colour::Red);
  Block told = seen;
  for (const Slot slot : kSlots) {
    const char letter = entry.letters[1 + index(slot)];
    if (letter == letter_of(Colour::Unknown)) continue;
    const std::optional<Colour> counter = colour_from(letter);
    if (!counter) throw InputError("its counters are not three of BRNbrn?");
    told.set(slot, *counter);
    if (letter == upper(letter)) seen.set(slot, *counter);
  }
  fields.seen.blocks[index(entry.square)] = seen;
  fields.told.blocks[index(entry.square)] = told;
  fields.told.occupied = fields.seen.occupied |= Bitboard(entry.square);
}

void read_turn(std::span<const std::string_view> text, Layout& layout) {
  constexpr std::array<std::string_view, 2> kSides{"b", "r"};
  constexpr int kLastPly = std::numeric_limits<std::uint16_t>::max();
  layout.side = static_cast<Colour>(in_context("side", [&] { return read_choice(text[0], kSides); }));
  layout.facing = static_cast<Direction>(in_context("facing", [&] { return read_choice(text[1], kDirectionNames); }));
  layout.ply = static_cast<int>(read_number("ply", text[2], 0, kLastPly));
  layout.passes = static_cast<int>(read_number("passes", text[3], 0, 2));
}

Fields read_fields(std::string_view fen) {
  const std::vector<std::string_view> text = words(fen);
  if (text.size() > 6) throw InputError(quote(text[6]) + " follows its six fields");
  if (text.size() < 6) {
    constexpr std::array kNames{"pegs", "blocks", "side", "facing", "ply", "passes"};
    throw InputError(std::string("it ends before its field '") + kNames[text.size()] + "'");
  }
  Fields fields;
  read_pegs(text[0], fields);
  for (const Entry& entry : text[1] == "-" ? std::vector<Entry>{} : read_entries(text[1])) {
    in_context("the block on " + name_of(entry.square), [&] { read_block(entry, fields); });
  }
  read_turn(std::span(text).subspan(2), fields.seen);
  read_turn(std::span(text).subspan(2), fields.told);
  return fields;
}

Bitboard built_by(const Layout& layout, Colour builder) {
  Bitboard squares;
  for (const Square square : layout.occupied) {
    if (layout.blocks[index(square)].builder() == builder) squares |= Bitboard(square);
  }
  return squares;
}

void check_squares(const Rules& rules, const Fields& fields) {
  refuse_any(fields.pegs & ~rules.pegs, "there is a peg on ", ", which is off the board");
  refuse_any(rules.pegs & ~fields.pegs, "the peg on ", " is missing");
  refuse_any(fields.seen.occupied & ~rules.pegs, "the block on ", " is not on a peg");
  const Bitboard zones = rules.zone(Colour::Blue) | rules.zone(Colour::Red);
  refuse_any(fields.seen.unknown_pegs & ~zones, "the peg on ", " is covered but lies in no zone");
}

void check_builder(const Rules& rules, const Fields& fields, Colour builder) {
  const Bitboard blocks = built_by(fields.seen, builder);
  const std::string name = name_of(builder);
  if (!blocks.any()) {
    refuse_any(rules.zone(builder) & ~fields.told.unknown_pegs, "the peg on ", " must be ? until " + name + " sets up");
    refuse_any(rules.start(builder) & fields.seen.occupied, "the block on ", " stands where " + name + " must set up");
  } else if (blocks.count() != rules.blocks_a_side()) {
    throw InputError(name + " built " + std::to_string(blocks.count()) + " of the blocks, not " +
                     std::to_string(rules.blocks_a_side()) + " or none");
  } else {
    refuse_any(rules.zone(builder) & fields.seen.unknown_pegs & ~blocks, "the peg on ",
               " is covered, but not by a block that " + name + " built");
  }
}

void check_order_of_setups(const Layout& layout) {
  const bool blue_built = built_by(layout, Colour::Blue).any();
  const bool red_built = built_by(layout, Colour::Red).any();
  if (blue_built && red_built) return;
  if (red_built) throw InputError("Red has blocks and Blue none, but Blue sets up first");
  const Colour due = blue_built ? Colour::Red : Colour::Blue;
  if (layout.side != due) throw InputError("side: it must be " + name_of(due) + ", who has yet to set up");
  if (layout.ply != 0 || layout.passes != 0) throw InputError("ply and passes must be 0 until both have set up");
}

void check_window(const Rules& rules, const Fields& fields, Square square) {
  const Block seen = fields.seen.blocks[index(square)];
  const Slot window = rules.window(static_cast<Peg>(fields.told.large.has(square)));
  if (!fields.seen.unknown_pegs.has(square)) {
    if (seen.at(window) == Colour::Unknown) throw InputError("the counter that it shows must be in upper case");
    return;
  }
  if (seen != Block(seen.builder())) throw InputError("on a covered peg it can have no upper-case counter");
  if (!fields.told.unknown_pegs.has(square) && fields.told.blocks[index(square)].at(window) != seen.builder()) {
    throw InputError("on a covered peg it must show its builder's colour");
  }
}

void check_secrets_are_whole(const Fields& fields, Colour builder) {
  Bitboard given = fields.seen.unknown_pegs & ~fields.told.unknown_pegs;
  Bitboard withheld = fields.told.unknown_pegs;
  for (const Square square : fields.told.occupied) {
    const Block told = fields.told.blocks[index(square)];
    if (told != fields.seen.blocks[index(square)]) given |= Bitboard(square);
    if (std::ranges::any_of(kSlots, [&](Slot slot) { return told.at(slot) == Colour::Unknown; })) {
      withheld |= Bitboard(square);
    }
  }
  const Bitboard blocks = built_by(fields.told, builder);
  if (!(given & blocks).any()) return;
  refuse_any(withheld & blocks, name_of(builder) + "'s secrets must be all given or all ?, but on ",
             " there is a ?, and on " + name_of((given & blocks).first()) + " a secret");
}

// No count may have passed the rule of 7, once the set-ups that are still due have been made.
void check_counts(PublicPosition start) {
  while (!start.position().set_up()) start = start.after_setup();
  const int end = start.position().rules().end_count;
  for (const Colour colour : kColours) {
    const int count = start.position().showing(colour).count();
    if (colour == Colour::Neutral ? count <= end : count >= end) continue;
    throw InputError(name_of(colour) + " shows " + std::to_string(count) + " blocks, but the game ends at " +
                     std::to_string(end));
  }
}

}  // namespace

Origin read_fen(const Rules& rules, std::string_view fen) {
  const Fields fields = read_fields(fen);
  check_squares(rules, fields);
  check_order_of_setups(fields.seen);
  for (const Colour builder : kPlayers) check_builder(rules, fields, builder);
  for (const Square square : fields.seen.occupied) {
    in_context("the block on " + name_of(square), [&] { check_window(rules, fields, square); });
  }
  for (const Colour builder : kPlayers) check_secrets_are_whole(fields, builder);
  const Position told(rules, fields.told);
  const PublicPosition seen(Position(rules, fields.seen));
  check_counts(seen);
  return {seen, {secrets_of(told, Colour::Blue), secrets_of(told, Colour::Red)}};
}

}  // namespace sette::plimil
