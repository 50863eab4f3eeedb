#include <doctest/doctest.h>

#include <algorithm>
#include <map>

#include "engine/util/text.hpp"
#include "tests/support/games.hpp"

namespace sette::test {
namespace {

TEST_CASE("an impossible Jungle FEN is refused with its cause") {
  const std::string fen = "0,4,9:1:1/0,3,z:2:0 7 1 use2:135 12";
  const auto fault = [&](std::string_view from, std::string_view to) {
    return refusal([&] { static_cast<void>(catalogue().at("jungle").rules->from_fen(with_replaced(fen, from, to))); });
  };
  CHECK(fault("0,4,9", "9,0,4") == "(accepted)");
  CHECK_HOLDS(fault(" 12", ""), "5 fields");
  CHECK_HOLDS(fault("/0,3,z:2:0", ""), "2 players, not 1");
  CHECK_HOLDS(fault("0,4,9", "4,9"), "player 1 '4,9:1:1': it needs 3 monkeys");
  CHECK_HOLDS(fault("0,4,9", "0,4,20"), "a monkey: '20'");
  CHECK_HOLDS(fault("0,4,9", "0,4,13"), "two monkeys share square 13");
  CHECK_HOLDS(fault(" 7 ", " 13 "), "the tiger shares square 13");
  CHECK_HOLDS(fault(" 7 ", " 20 "), "the tiger: '20'");
  CHECK_HOLDS(fault(":2:0", ":2:2"), "more than the game's 2 crocodiles");
  CHECK_HOLDS(fault(":2:0", ":3:0"), "exactly when one player has 3 coconuts");
  CHECK_HOLDS(fault("use2:135", "over"), "exactly when one player has 3 coconuts");
  CHECK_HOLDS(fault("use2", "use1"), "player 2 has a resting monkey");
  CHECK_HOLDS(fault("use2", "use3"), "its player: '3'");
  CHECK_HOLDS(fault("use2:135", "ask2:1356"), "player 2 is asked, but holds no crocodile");
  CHECK_HOLDS(fault("use2:135", "ask1:135"), "three for the others");
  CHECK_HOLDS(fault(":135", ":335"), "more dice to use than are left");
  CHECK_HOLDS(fault(":135", ":137"), "a die: '7'");
  CHECK_HOLDS(fault("use2:135", "wait"), "stage 'wait'");
  CHECK_HOLDS(fault(" 12", " 501"), "turns: '501'");
}

TEST_CASE("an impossible Jungle variant is refused with its key") {
  for (const std::string line :
       {"squares = 7", "squares = 64", "houses = 3", "houses = 0 0", "houses = 0 20", "houses = 0 1 2 3 4",
        "monkeys = 5", "crocodiles = 4", "coconuts = 0", "touch_move = maybe", "turn_limit = 0", "facing = n"}) {
    const std::string fault = refusal([&] { const Catalogue variants("[mine:jungle]\n" + line); });
    CHECK_HOLDS(fault, "[mine]");
    CHECK_HOLDS(fault, quote(words(line).at(0)));
  }
}

TEST_CASE("the dice fall as their odds say") {
  constexpr int kThrows = 648 * 300;
  const auto game = game_after("", "jungle");
  Random random(30);
  std::map<std::string, double> seen;
  for (int i = 0; i < kThrows; ++i) ++seen[game->random_choice(random)];
  double chi_squared = 0;
  for (const auto& [roll, odds] : game->odds("roll")) {
    const double expected = kThrows * odds.chance();
    chi_squared += (seen[roll] - expected) * (seen[roll] - expected) / expected;
  }
  CHECK(seen.size() == 168);
  CHECK(chi_squared < 230);  // one chance in a thousand, with 167 degrees of freedom
}

TEST_CASE("the diagram draws every square of any circuit once, with what stands on it") {
  for (int squares = 8; squares <= 63; ++squares) {
    const Catalogue variants("[mine:jungle]\nhouses = 0 4\nsquares = " + std::to_string(squares));
    const auto game = variants.at("mine").rules->from_fen("0,0,4:0:1/0,0,2:0:1 7 1 roll 3");
    const std::string drawing = join(game->diagram(), "\n");
    CHECK(std::ranges::count(drawing, '[') == squares);
    for (const char* cell : {" 0[  ]^1", " 4[m1]^2", " 6[m2]", " 7[TT]"}) CHECK_HOLDS(drawing, cell);
  }
}

}  // namespace
}  // namespace sette::test
