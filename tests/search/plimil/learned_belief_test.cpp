#include "search/plimil/belief/learned_belief.hpp"

#include <doctest/doctest.h>

#include <map>

#include "engine/plimil/io/names.hpp"
#include "engine/plimil/io/notation.hpp"
#include "protocol/uci/network_file.hpp"
#include "search/network/registry.hpp"
#include "search/plimil/belief/belief_report.hpp"
#include "search/training/selfplay.hpp"
#include "tests/search/plimil/many_positions.hpp"
#include "tests/support/networks.hpp"

namespace sette::test {
namespace {

using namespace plimil;

search::Settings settings_with(const search::SharedNetwork& network) {
  search::Settings settings;
  settings.eval.network = network;
  return settings;
}

// Calls `visit` with each chance that describe_belief gives: the square, 0 for the peg or 1 + the slot, and the option.
template <class Visit>
void for_each_chance(const Belief& belief, const search::Settings& settings, const Visit& visit) {
  for (const search::PieceBelief& block : describe_belief(belief, settings)) {
    for (std::size_t part = 0; part < block.parts.size(); ++part) {
      for (std::size_t option = 0; const double chance : block.parts[part].chances)
        visit(read_square(block.place), part, option++, chance);
    }
  }
}

std::size_t option_in(const Position& world, Square square, std::size_t part) {
  return part == 0 ? index(world.peg(square)) : index(world.block(square).at(kSlots.at(part - 1)));
}

TEST_CASE("without a belief network, the described belief is that of uniform determinizations") {
  const search::Settings settings = settings_with(search::load_network(NetworkFile::format_2().bytes()));
  Random random(25);
  for (const int plies : {0, 9, 30}) {
    const Belief belief = belief_of(*random_game("plimil", plies, random), 1);
    std::vector<Position> worlds;
    while (worlds.size() < 4000) worlds.push_back(belief.sample(random));
    for_each_chance(belief, settings, [&](Square square, std::size_t part, std::size_t option, double chance) {
      const auto holds = [&](const Position& world) { return option_in(world, square, part) == option; };
      CHECK(std::abs((static_cast<double>(std::ranges::count_if(worlds, holds)) / 4000) - chance) < 0.035);
    });
  }
}

TEST_CASE("the learned belief keeps to the builder's supplies, and gives 0 to just what is impossible") {
  search::SharedNetwork network = uci::read_network_file(SETTE_SOURCE_DIR "/tests/search/network/format-3.net");
  SUBCASE("a trained belief") {}
  SUBCASE("random weights") { network = search::load_network(NetworkFile::format_3(200).bytes()); }
  const search::Settings uniform = settings_with(search::load_network(NetworkFile{}.bytes()));
  double largest_change = 0;
  for_many_positions([&](const Belief& belief) {
    std::vector<double> uniform_chances;
    for_each_chance(belief, uniform, [&](auto, auto, auto, double chance) { uniform_chances.push_back(chance); });
    std::map<std::pair<bool, std::size_t>, double> excess;
    auto next = uniform_chances.begin();
    for_each_chance(belief, settings_with(network), [&](Square, std::size_t part, std::size_t option, double chance) {
      CHECK((chance > 0) == (*next > 0));
      largest_change = std::max(largest_change, std::abs(chance - *next));
      excess[{part == 0, option}] += chance - *next++;
    });
    for (const auto& [kind, pieces] : excess) CHECK(std::abs(pieces) < 0.1);
  });
  CHECK(largest_change > 0.3);
}

TEST_CASE("an imputation of the true secrets at the start shows the true board at every later turn") {
  Random random(26);
  for (const char* variant : {"plimil", "mini", "full"}) {
    const auto game = random_game(variant, 60, random);
    const Belief blues = belief_of(*game, 0);
    Position truth = informed(blues.start(), Colour::Red, secrets_of(belief_of(*game, 1).start(), Colour::Red));
    Imputation imputation;
    for (const Square id : truth.built_by(Colour::Red)) {
      imputation.set_peg(id, truth.peg(id));
      imputation.set_counters(id, truth.peg(id), truth.block(id));
    }
    Position known = blues.start();
    PublicHistory history(blues.origin().position());
    for (const Step<Move> step : blues.steps()) {
      const Contents imputed = imputation.applied_to<Plain>(known, history);
      CHECK((imputed.blocks == truth.contents().blocks && imputed.large == truth.large_pegs()));
      const Position before = known;
      ReplaySource source{step};
      known.play(step.move, source);
      truth.play(step.move, source);
      history.follow(step.move, before, known);
    }
  }
}

TEST_CASE("a move's learned odds are those by which the search draws its outcomes") {
  const search::Settings settings = settings_with(search::load_network(NetworkFile::format_3(300).bytes()));
  const Belief belief = belief_of(*game_after(kBlue + " ? b4d6:lB"), 0);
  const LearnedBelief learned(belief, BeliefModel::of(settings.eval));
  Random random(27);
  for (const Move move : belief.state().legal_moves()) {
    std::map<std::string, double> shares;
    for (int draw = 0; draw < 4000; ++draw)
      shares[write_step({move, BeliefState(learned.state()).play(move, random)})] += 1.0 / 4000;
    for (const auto& [token, chance] : learned_odds(belief, settings, write_move(move))) {
      CHECK(std::abs(shares[token] - chance) < 0.035);
      double product = 1;
      for (const search::Forecast& fact : forecasts(belief, settings, token)) product *= fact.learned.at(fact.answer);
      CHECK(product == doctest::Approx(chance));
    }
  }
}

// In how many games of self-play Blue takes Red's set-up for a random one after 40 plies.
int times_taken_for_random(std::uint64_t games, unsigned percent_random) {
  training::SelfPlayPlan plan{
      .variant = catalogue().standard(), .eval = {}, .games = games, .nodes = 20, .random_setups = percent_random};
  plan.eval.network = search::built_in_networks()[0];
  plan.eval.tunables.lookahead = 1;
  int times = 0;
  training::play_games(plan, 0, std::atomic<bool>{false}, [&](const search::PlayedGame& played) {
    const auto game = game_after("");
    for (const search::PlayedTurn& turn : std::span(played.turns).first(std::min<std::size_t>(42, played.turns.size())))
      game->play(turn.token);
    const LearnedBelief belief(belief_of(*game, 0), BeliefModel::of(plan.eval));
    CHECK_FALSE(belief.state().history().built_at_random(Colour::Blue));
    times += static_cast<int>(belief.state().history().built_at_random(Colour::Red));
  });
  return times;
}

TEST_CASE("the belief takes most random set-ups for what they are, and hardly ever a learned one") {
  CHECK(times_taken_for_random(400, 100) >= 200);
  CHECK(times_taken_for_random(120, 0) <= 3);
}

TEST_CASE("however sure a network's guesses are, every possible outcome keeps a share of its uniform odds") {
  constexpr int kDraws = 4000;
  const search::SharedNetwork opinionated = search::load_network(NetworkFile{.spread = 32'767}.bytes());
  const Belief belief = belief_of(*game_after(kBlue + " ? b4d6:lB"), 0);
  const LearnedBelief learned(belief, {opinionated.get(), 0.7F});
  Random random(24);
  double max_moves = 0;
  for (const Move move : belief.state().legal_moves()) {
    std::map<Outcome, double> shares;
    for (int draw = 0; draw < kDraws; ++draw) shares[BeliefState(learned.state()).play(move, random)] += 1.0 / kDraws;
    double possible = 0;
    for_each_branch(belief.state(), move, [&](const Branch<Position>& branch) {
      const double uniform = branch.odds.chance();
      CHECK(shares[branch.outcome] > (0.3 * 0.3 * uniform) - 0.01);  // at most two facts are drawn here
      possible += shares[branch.outcome];
      max_moves = std::max(max_moves, std::abs(shares[branch.outcome] - uniform));
    });
    CHECK(possible == doctest::Approx(1));
  }
  CHECK(max_moves > 0.3);
}

}  // namespace
}  // namespace sette::test
