#include "engine/plimil/io/rules_reader.hpp"

#include "engine/plimil/io/names.hpp"
#include "engine/util/text.hpp"

namespace sette::plimil {
namespace {

constexpr std::array<std::string_view, 14> kKeys{"game",        "board",     "blue",      "red",          "facing",
                                                 "large_pegs",  "own",       "opposing",  "neutral",      "small_shows",
                                                 "large_shows", "end_count", "ply_limit", "added_endings"};
constexpr std::array<std::string_view, 3> kSlotNames{"top", "middle", "bottom"};
constexpr std::array<std::string_view, 2> kAddedEndings{"leader", "draw"};
constexpr int kMaxCounters = 3 * kMaxBlocks;
constexpr int kMaxPlies = 10'000;

Grid read_board(std::string_view text) {
  std::string letters;
  for (const std::string_view word : words(text)) {
    for (const char letter : word) letters += upper(letter);
  }
  const Grid grid = read_grid(letters, ".SL12");
  const int blue = squares_with(grid, "1").count();
  const int red = squares_with(grid, "2").count();
  if (blue != red) throw InputError("zone 1 has " + std::to_string(blue) + " pegs and zone 2 " + std::to_string(red));
  if (blue > kMaxBlocks) throw InputError("a zone has more than " + std::to_string(kMaxBlocks) + " pegs");
  return grid;
}

// Takes the listed squares out of `vacant`.
Bitboard read_starts(std::string_view text, Bitboard fixed, Bitboard& vacant) {
  Bitboard squares;
  for (const std::string_view word : words(text, " \t,")) {
    const Square square = read_square(word);
    if (!fixed.has(square)) throw InputError(name_of(square) + " is not a fixed peg of the board");
    if (!vacant.has(square)) throw InputError(name_of(square) + " is a start square twice");
    vacant ^= Bitboard(square);
    squares |= Bitboard(square);
  }
  return squares;
}

void read_squares(const Definition& definition, Rules& rules) {
  const Grid board = definition.read("board", read_board);
  rules.pegs = ~squares_with(board, ".");
  rules.fixed_large = squares_with(board, "L");
  rules.zones = {squares_with(board, "1"), squares_with(board, "2")};
  const Bitboard fixed = squares_with(board, "SL");
  Bitboard vacant = fixed;
  for (const Colour player : kPlayers) {
    const std::string key = lower(name_of(player));
    const Bitboard listed =
        definition.read(key, [&](std::string_view text) { return read_starts(text, fixed, vacant); });
    rules.starts[index(player)] = listed | rules.zone(player);
    const int blocks = rules.start(player).count();
    if (blocks < 2 || blocks > kMaxBlocks) {
      Definition::refuse(key, "with its zone the side has " + std::to_string(blocks) + " blocks, not 2 to " +
                                  std::to_string(kMaxBlocks));
    }
  }
  if (rules.starts[0].count() != rules.starts[1].count()) {
    Definition::refuse("red", "it must list as many squares as key 'blue'");
  }
}

void read_supplies(const Definition& definition, Rules& rules) {
  const int blocks = rules.blocks_a_side();
  rules.large_pegs = definition.number("large_pegs", 0, rules.zones[0].count());
  rules.own = definition.number("own", blocks, kMaxCounters);
  rules.opposing = definition.number("opposing", 0, kMaxCounters);
  rules.neutral = definition.number("neutral", 0, kMaxCounters);
  const int counters = rules.own + rules.opposing + rules.neutral;
  if (counters != 3 * blocks) {
    throw InputError("keys 'own', 'opposing' and 'neutral' add up to " + std::to_string(counters) + ", but " +
                     std::to_string(blocks) + " blocks hold " + std::to_string(3 * blocks) + " counters");
  }
}

}  // namespace

Rules read_rules(const Definition& definition) {
  definition.refuse_keys_beyond(kKeys);
  Rules rules;
  read_squares(definition, rules);
  read_supplies(definition, rules);
  rules.facing = static_cast<Direction>(definition.choice("facing", kDirectionNames));
  rules.windows = {static_cast<Slot>(definition.choice("small_shows", kSlotNames)),
                   static_cast<Slot>(definition.choice("large_shows", kSlotNames))};
  if (rules.windows[0] == rules.windows[1]) Definition::refuse("large_shows", "it must differ from key 'small_shows'");
  rules.end_count = definition.number("end_count", 1, rules.blocks_a_side() - 1);
  rules.ply_limit = definition.number("ply_limit", 1, kMaxPlies);
  // It is optional, so that the definitions in stored files mean what they always have.
  rules.added_endings_draw =
      definition.values().contains("added_endings") && definition.choice("added_endings", kAddedEndings) == 1;
  return rules;
}

}  // namespace sette::plimil
