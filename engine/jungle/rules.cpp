#include "engine/jungle/rules.hpp"

#include <algorithm>
#include <vector>

#include "engine/util/text.hpp"

namespace sette::jungle {
namespace {

constexpr std::array<std::string_view, 8> kKeys{"game",       "squares",  "houses",     "monkeys",
                                                "crocodiles", "coconuts", "touch_move", "turn_limit"};

void read_houses(std::string_view text, Rules& rules) {
  const std::vector<std::string_view> houses = words(text, " \t,");
  if (houses.size() < 2 || houses.size() > kMaxSeats) {
    throw InputError("it needs two to four squares, one for each player, not " + std::to_string(houses.size()));
  }
  for (const std::string_view house : houses) {
    const auto square = static_cast<int>(read_number(house, 0, rules.squares - 1));
    if (std::ranges::count(std::span(rules.houses).first(rules.seats), square) > 0) {
      throw InputError("square " + std::to_string(square) + " is there twice");
    }
    rules.houses.at(rules.seats++) = square;
  }
}

}  // namespace

Rules read_rules(const Definition& definition) {
  constexpr std::array<std::string_view, 2> kTruths{"false", "true"};
  definition.refuse_keys_beyond(kKeys);
  Rules rules;
  rules.squares = definition.number("squares", 8, 63);
  definition.read("houses", [&](std::string_view text) { read_houses(text, rules); });
  rules.monkeys = definition.number("monkeys", 1, kMaxMonkeys);
  rules.crocodiles = definition.number("crocodiles", 0, 3);
  rules.coconuts = definition.number("coconuts", 1, 9);
  rules.touch_move = definition.choice("touch_move", kTruths) == 1;
  rules.turn_limit = definition.number("turn_limit", 1, 10'000);
  return rules;
}

}  // namespace sette::jungle
