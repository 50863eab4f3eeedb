#include "engine/plimil/belief.hpp"

#include <doctest/doctest.h>

#include <algorithm>
#include <cmath>
#include <map>
#include <type_traits>

#include "engine/plimil/io/fen.hpp"
#include "engine/plimil/io/notation.hpp"
#include "engine/plimil/origins.hpp"
#include "engine/util/text.hpp"
#include "tests/support/games.hpp"

namespace sette::test {
namespace {

using namespace plimil;
using Counts = std::map<std::string, int>;

// A Position can hold anyone's secrets, so neither of these may be made from one.
static_assert(!std::is_constructible_v<PublicPosition, Position>);
static_assert(!std::is_constructible_v<Belief, std::shared_ptr<const Rules>, Position, Seat, std::optional<Secrets>,
                                       std::vector<Step<Move>>>);

std::string describe(const Position& world) { return write_fen(world, world); }

// Every legal set-up of Red's in `tiny`, found by offering the rules every spelling of the supply.
std::vector<std::string> all_red_setups() {
  std::vector<std::string> setups;
  std::string counters = "BBNNRRRRR";
  const auto start = game_after("?", "tiny");
  for (bool more = true; more; more = std::ranges::next_permutation(counters).found) {
    for (const std::string pegs : {"sl", "ls"}) {
      const std::string setup = "a6=" + (pegs[0] + counters.substr(0, 3)) + ",b6=s" + counters.substr(3, 3) +
                                ",c6=" + (pegs[1] + counters.substr(6));
      if (refusal([&] { start->clone()->play(setup); }) == "(accepted)") setups.push_back(setup);
    }
  }
  return setups;
}

// The same game with each set-up of Red's that agrees with all that Blue has seen.
std::vector<std::unique_ptr<Game>> possible_worlds(const Game& game) {
  static const std::vector<std::string> kRedSetups = all_red_setups();
  REQUIRE(kRedSetups.size() == 180);  // 2 ways to place the pegs, and 6!/(2!·2!·2!) to fill the unseen slots
  std::vector<std::unique_ptr<Game>> worlds;
  std::vector<std::string> history = game.history({});
  for (const std::string& setup : kRedSetups) {
    history[1] = setup;
    refusal([&] { worlds.push_back(game_after(join(history, " "), "tiny")); });
  }
  return worlds;
}

void check_frequency(int count, int samples, double chance) {
  CHECK(std::abs(count - (samples * chance)) <= 5 * std::sqrt(samples * chance * (1 - chance)));
}

TEST_CASE("determinization draws every world that agrees with the view, equally often, and no other") {
  Random random(3);
  for (int plies = 0; plies < 8; ++plies) {
    const auto game = random_game("tiny", plies, random);
    const auto worlds = possible_worlds(*game);
    const Belief belief = belief_of(*game, 0);
    const int samples = 200 * static_cast<int>(worlds.size());
    Counts counts;
    for (int i = 0; i < samples; ++i) ++counts[describe(belief.sample(random))];
    CHECK(counts.size() == worlds.size());
    for (const auto& world : worlds) {
      const Position told = read_fen(belief.state().rules(), world->fen({})).told();
      check_frequency(counts[describe(told)], samples, 1.0 / static_cast<double>(worlds.size()));
    }
  }
}

TEST_CASE("the exact odds of an outcome are its share of the possible worlds") {
  Random random(4);
  int gambles = 0;
  for (int round = 0; round < 3000 && gambles < 30; ++round) {
    const auto game = random_game("tiny", 2 * (round % 7), random);
    const auto is_gamble = [&](const std::string& move) { return game->odds(move).size() > 1; };
    if (round > 10 && std::ranges::none_of(game->moves(), is_gamble)) continue;
    const auto worlds = possible_worlds(*game);
    for (const std::string& move : game->moves()) {
      Counts counts;
      for (const auto& world : worlds) {
        const auto next = world->clone();
        next->play(move);
        ++counts[next->history({}).back()];
      }
      gambles += static_cast<int>(counts.size() > 1);
      CHECK(game->odds(move).size() == counts.size());
      for (const auto& [token, odds] : game->odds(move)) {
        CHECK(odds == Odds{static_cast<std::uint64_t>(counts[token]), worlds.size()});
      }
    }
  }
  CHECK(gambles >= 30);
}

TEST_CASE("drawing a counter when it is shown, and dealing a whole world first, both match the exact odds") {
  constexpr int kSamples = 4000;
  Random random(5);
  int gambles = 0;
  for (int round = 0; round < 200; ++round) {
    const auto game = random_game("plimil", round % 24, random);
    const Belief belief = belief_of(*game, game->mover());
    for (const std::string& token : game->moves()) {
      if (game->odds(token).size() == 1) continue;
      ++gambles;
      const Move move = read_move(token).move;
      Counts lazy;
      Counts dealt;
      for (int i = 0; i < kSamples; ++i) {
        ++lazy[write_step({move, Position(belief.state()).play(move, random)})];
        ++dealt[write_step({move, belief.sample(random).play(move, random)})];
      }
      for (const auto& [outcome, odds] : game->odds(token)) {
        const double chance = odds.chance();
        check_frequency(lazy[outcome], kSamples, chance);
        check_frequency(dealt[outcome], kSamples, chance);
      }
    }
  }
  CHECK(gambles >= 30);
}

TEST_CASE("a sampled world is legal, and looks the same to the player as the real one") {
  Random random(6);
  for (const char* variant : {"plimil", "plimil10", "mini", "full"}) {
    for (int plies = 0; plies < 40; ++plies) {
      const auto game = random_game(variant, plies, random);
      const Seat seat = random.below(2);
      const Belief belief = belief_of(*game, seat);
      const Position seen = read_fen(belief.state().rules(), game->fen({})).seen.position();
      const std::string fen = write_fen(seen, belief.sample(random));
      const auto world = catalogue().at(variant).rules->from_fen(fen);
      CHECK(fen.find('?') == std::string::npos);
      CHECK(world->fen(seat) == game->fen(seat));
      if (plies < 4 && variant != std::string("mini")) CHECK(world->fen({}) != game->fen({}));
    }
  }
}

TEST_CASE("a view extends only an earlier view of the same seat, secrets and moves") {
  const auto blue = [](const std::string& moves) { return belief_of(*game_after(moves), 0); };
  const Belief older = blue(kSetups + " c3e5");
  const std::string later = " c3e5:lB d8b6:lR";
  CHECK(blue(kSetups + later).steps_since(older).value_or(std::span<const Step<Move>>{}).size() == 1);
  CHECK(blue(kBlue + " ?" + later).steps_since(older));
  CHECK_FALSE(blue(kSetups).steps_since(older));
  CHECK_FALSE(blue(kSetups + " e1e3 d8b6").steps_since(older));
  CHECK_FALSE(blue("? " + kRed + later).steps_since(older));
  CHECK_FALSE(blue(with_replaced(kSetups, "a4=sBNR", "a4=sBRN") + later).steps_since(older));
  CHECK_FALSE(belief_of(*game_after(kSetups + later), 1).steps_since(older));
}

TEST_CASE("origins follow each block from its start, through moves and captures") {
  Random random(25);
  int flipped = 0;
  for (int round = 0; round < 40; ++round) {
    const auto game = random_game("plimil", 30, random);
    const std::vector<std::string> history = game->history({});
    const Position start = belief_of(*game_after(history[0] + ' ' + history[1]), 0).state();
    const Belief belief = belief_of(*game, 0);
    const Origins origins = Origins::in(belief);
    for (const Square square : belief.state().built_by(Colour::Blue)) {
      Block block = start.block(static_cast<Square>(origins.start_of(square)));
      if (origins.flipped(square)) block.turn_upside_down();
      CHECK(block == belief.state().block(square));
      flipped += static_cast<int>(origins.flipped(square));
    }
  }
  CHECK(flipped > 10);
}

}  // namespace
}  // namespace sette::test
