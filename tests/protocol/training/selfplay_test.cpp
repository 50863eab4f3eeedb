#include "search/training/selfplay.hpp"

#include <doctest/doctest.h>

#include <algorithm>
#include <cmath>
#include <functional>
#include <map>
#include <set>

#include "protocol/training/sample_stream.hpp"
#include "search/network/registry.hpp"
#include "search/training/data_format.hpp"
#include "search/training/predict.hpp"
#include "tests/support/games.hpp"
#include "tests/support/scratch.hpp"

namespace sette::test {
namespace {

using namespace training;

SelfPlayPlan quick_plan(std::uint64_t games, std::string_view variant = "plimil") {
  SelfPlayPlan plan{.variant = catalogue().at(variant), .eval = {}, .games = games, .nodes = 5, .series = 50};
  plan.eval.tunables.setup_steps = 10;
  plan.eval.tunables.lookahead = 1;
  return plan;
}

void play_into(const std::string& path, const SelfPlayPlan& plan) {
  DataWriter writer(path, plan.variant);
  play_games(plan, writer.games(), std::atomic<bool>{false}, [&](const TrainingGame& game) { writer.append(game); });
}

void check_games(int threads) {
  const Scratch scratch;
  SelfPlayPlan plan = quick_plan(6);
  plan.threads = threads;
  play_into(scratch.path("games"), plan);
  plan.games = 12;
  play_into(scratch.path("games"), plan);
  const DataFile file(scratch.path("games"));
  REQUIRE(file.games() == 12);
  std::set<std::string> setups;
  int later_in_series = 0;
  for (std::size_t i = 0; i < file.games(); ++i) {
    const TrainingGame played = file.game(i);
    const auto game = played.fen.empty() ? plan.variant.rules->start() : plan.variant.rules->from_fen(played.fen);
    for (const search::PlayedTurn& turn : played.turns) {
      CHECK(turn.mover == game->mover());
      game->play(turn.token);
    }
    CHECK(game->phase() == Phase::Over);
    CHECK(game->leaders().winner() == played.leaders.winner());
    setups.insert(played.turns.at(0).token);
    later_in_series += static_cast<int>(!played.fen.empty());
  }
  CHECK(setups.size() == 12);
  CHECK((threads > 1 || later_in_series > 0));
}

TEST_CASE("self-play stores whole, legal games, and a longer run adds new ones") { check_games(1); }

TEST_CASE("self-play on several threads stores whole, legal games, and a longer run adds new ones" *
          doctest::test_suite("threads")) {
  check_games(3);
}

TEST_CASE(
    "a file of training games that is cut anywhere is refused by a reader, and the next run keeps its whole games") {
  const Scratch scratch;
  const SelfPlayPlan plan = quick_plan(3, "mini");
  play_into(scratch.path("whole"), plan);
  const std::string whole = read_file(scratch.path("whole"));
  const std::size_t header = write_header(plan.variant).size();
  const std::size_t two_games = whole.size() - write_game(DataFile(scratch.path("whole")).game(2)).size();
  for (const std::size_t size :
       {std::size_t{10}, header - 1, header + 5, two_games + 5, two_games + 20, whole.size() - 1}) {
    const std::string path = scratch.file("cut", whole.substr(0, size));
    CHECK_HOLDS(refusal([&] { DataFile{path}; }), "cut off");
    play_into(path, plan);
    CHECK(DataFile(path).games() == 3);
    CHECK(read_file(path).starts_with(whole.substr(0, size > two_games ? two_games : header)));
  }
}

TEST_CASE("a training file that is damaged, foreign, of another variant or in use is refused and left as it is") {
  const Scratch scratch;
  const SelfPlayPlan plan = quick_plan(3, "mini");
  play_into(scratch.path("whole"), plan);
  const std::string whole = read_file(scratch.path("whole"));
  const auto fault = [&](const std::string& bytes, const SelfPlayPlan& wanted) {
    const std::string path = scratch.file("bad", bytes);
    std::string message = refusal([&] { play_into(path, wanted); });
    CHECK(read_file(path) == bytes);
    return message;
  };
  const auto damaged = [&](std::size_t place) {
    std::string bytes = whole;
    bytes[place] ^= 64;
    return bytes;
  };
  const std::size_t header = write_header(plan.variant).size();
  CHECK_HOLDS(fault(damaged(header + 2), plan), "bad': game 1: it is corrupt: its length");
  CHECK_HOLDS(fault(damaged(whole.size() - 1), plan), "bad': game 3: it is corrupt: its checksum");
  CHECK_HOLDS(fault(damaged(8), plan), "format 65");
  CHECK_HOLDS(fault("my notes", plan), "not Sette's training data");
  CHECK_HOLDS(fault(whole.substr(0, whole.size() - 1), quick_plan(3)), "different variant, named 'mini'");
  const DataWriter first(scratch.path("whole"), plan.variant);
  CHECK_HOLDS(refusal([&] { play_into(scratch.path("whole"), plan); }), "another process is writing");
}

std::vector<TrainingGame> games_of(const SelfPlayPlan& plan) {
  std::vector<TrainingGame> games;
  play_games(plan, 0, std::atomic<bool>{false}, [&](const TrainingGame& game) { games.push_back(game); });
  return games;
}

TEST_CASE("self-play gives the asked share of its moves a short search") {
  SelfPlayPlan plan = quick_plan(40, "mini");
  plan.nodes = 80;
  plan.short_searches = 75;
  int short_ones = 0;
  for (const TrainingGame& game : games_of(plan)) {
    std::uint32_t visits = 0;
    for (const auto& choice : game.turns.at(2).choices) visits += choice.visits;  // no tree is kept for a first move
    CHECK((visits == 10 || visits == 80));
    short_ones += static_cast<int>(visits == 10);
  }
  CHECK(std::abs(short_ones - 30) <= 7);
}

TEST_CASE("a dealt game has both of its set-ups dealt, and the others have neither") {
  SelfPlayPlan plan = quick_plan(30, "mini");
  plan.dealt_games = 50;
  int dealt = 0;
  for (const TrainingGame& game : games_of(plan)) {
    CHECK((game.turns.at(0).score == 0) == (game.turns.at(1).score == 0));
    dealt += static_cast<int>(game.turns.at(0).score == 0);
  }
  CHECK(std::abs(dealt - 15) <= 7);
}

TEST_CASE("random opening moves give no samples, and the moves after them do") {
  SelfPlayPlan plan = quick_plan(10);
  plan.random_openings = 100;
  Random random(1);
  for (TrainingGame game : games_of(plan)) {
    const auto searched =
        std::find_if(game.turns.begin() + 2, game.turns.end(), std::mem_fn(&search::PlayedTurn::searched));
    CHECK(searched > game.turns.begin() + 2);
    CHECK(searched <= game.turns.begin() + 10);
    std::vector<search::Sample> samples;
    search::support_for("plimil").make_samples(*plan.variant.rules, game, nullptr, random, samples);
    CHECK(!samples.empty());
    CHECK(std::ranges::none_of(samples, [](const search::Sample& sample) { return sample.visits[0] == 0; }));
  }
}

TEST_CASE("self-play draws its first moves by their visits, unless it is asked for the best moves") {
  SelfPlayPlan plan = quick_plan(20, "mini");
  plan.nodes = 40;
  plan.eval.tunables.confidence_bound = 0;
  const auto most_visited_always = [&] {
    return std::ranges::all_of(games_of(plan), [](const TrainingGame& game) {
      const search::PlayedTurn& turn = game.turns.at(2);
      return turn.token.starts_with(turn.choices.at(0).move);
    });
  };
  CHECK(!most_visited_always());
  plan.best_moves = true;
  CHECK(most_visited_always());
}

// Of the last game's samples.
std::set<std::uint32_t> bias_groups_in(const SelfPlayPlan& plan) {
  Random random(1);
  std::vector<search::Sample> samples;
  search::support_for("plimil").make_samples(*plan.variant.rules, games_of(plan).back(), nullptr, random, samples);
  std::set<std::uint32_t> groups;
  for (const search::Sample& sample : samples) groups.insert(sample.bias_group);
  return groups;
}

TEST_CASE("games with a random opening or from a series share no bias group with games that start as in a match") {
  constexpr std::uint32_t kTrainersGroups = 96;
  SelfPlayPlan usual = quick_plan(2);
  usual.series = 0;
  const std::set<std::uint32_t> usual_groups = bias_groups_in(usual);
  for (const auto odd_share : {&SelfPlayPlan::random_openings, &SelfPlayPlan::series}) {
    SelfPlayPlan odd = usual;
    odd.*odd_share = 100;
    const std::set<std::uint32_t> groups = bias_groups_in(odd);
    REQUIRE(!groups.empty());
    CHECK(std::ranges::find_first_of(groups, usual_groups) == groups.end());
    CHECK(*groups.rbegin() < kTrainersGroups);
  }
}

TEST_CASE("each variant has bias groups of its own, in however many files its games are") {
  const Scratch scratch;
  const std::vector paths{scratch.path("a"), scratch.path("b"), scratch.path("c")};
  play_into(paths[0], quick_plan(1));
  play_into(paths[1], quick_plan(1, "plimil10"));
  play_into(paths[2], quick_plan(1));
  const Dataset dataset(paths);
  auto stream = value_samples(dataset, 0);
  std::set<std::uint32_t> variants;
  for (int i = 0; i < 100; ++i) variants.insert(stream.next().bias_group / search::Sample::kBiasGroupsPerVariant);
  CHECK(variants == std::set<std::uint32_t>{0, 1});
}

SelfPlayPlan plan_with_opponent(std::uint64_t games) {
  SelfPlayPlan plan = quick_plan(games);
  plan.series = 0;
  plan.opponent = {{.eval = plan.eval}, 24};
  return plan;
}

TEST_CASE("a fixed opponent takes either seat, makes its own set-ups, and searches each move with all its nodes") {
  SelfPlayPlan plan = plan_with_opponent(12);
  plan.dealt_games = plan.random_openings = plan.short_searches = 100;
  std::set<Seat> learners;
  for (const TrainingGame& game : games_of(plan)) {
    const Seat learner = game.learner.value_or(kMaxSeats);
    learners.insert(learner);
    CHECK(game.was_dealt(learner));
    CHECK(!game.was_dealt(1 - learner));
    const search::PlayedTurn& first_move = game.turns.at(3 - learner);
    std::uint32_t visits = 0;
    for (const auto& choice : first_move.choices) visits += choice.visits;
    CHECK(visits == 24);
  }
  CHECK(learners == std::set<Seat>{0, 1});
}

TEST_CASE("a stored game keeps its learner's seat, after all that an older release reads of it") {
  TrainingGame game = games_of(plan_with_opponent(1)).at(0);
  const std::string body = write_game(game).substr(kFrameHeadBytes);
  CHECK(read_game(body).learner == game.learner);
  game.learner.reset();
  const std::string plain = write_game(game).substr(kFrameHeadBytes);
  CHECK(body.starts_with(plain));
  CHECK(!read_game(plain).learner);
  CHECK_HOLDS(refusal([&] { read_game(plain + '\11'); }), "learner's seat, 9, is out of range");
}

TEST_CASE("against a fixed opponent the value learns from the learner's view, on both seats' turns") {
  const SelfPlayPlan plan = plan_with_opponent(16);
  Random random(1);
  std::map<int, int> by_tenths;  // of the mover's target
  for (TrainingGame game : games_of(plan)) {
    for (search::PlayedTurn& turn : game.turns) turn.score = turn.mover == game.learner ? 0.9F : 0.6F;
    game.leaders = {};
    game.leaders.add(game.learner.value_or(0));  // so that no result pulls a target towards the opponent's score
    std::vector<search::Sample> samples;
    add_value_samples(search::support_for("plimil"), *plan.variant.rules, game, nullptr, random, samples);
    for (const search::Sample& sample : samples) ++by_tenths[static_cast<int>(std::lround(10 * sample.value[0]))];
  }
  CHECK(by_tenths[9] > 20);
  CHECK(by_tenths[1] > 20);
  CHECK(by_tenths[6] + by_tenths[4] == 0);
}

TEST_CASE("against a fixed opponent the belief learns that opponent's secrets alone") {
  SelfPlayPlan plan = plan_with_opponent(6);
  plan.dealt_games = 100;  // so the learner's secrets are those that were dealt
  const search::BeliefSupport support = search::support_for("plimil").belief.value_or(search::BeliefSupport{});
  Random random(1);
  std::vector<search::BeliefSample> fixed;
  std::vector<search::BeliefSample> both;
  for (TrainingGame game : games_of(plan)) {
    add_belief_samples(support, *plan.variant.rules, game, random, fixed);
    game.learner.reset();
    add_belief_samples(support, *plan.variant.rules, game, random, both);
  }
  CHECK(fixed.size() > 10);
  CHECK(std::ranges::count(fixed, 1, &search::BeliefSample::built_at_random) == 0);
  CHECK(std::ranges::count(both, 1, &search::BeliefSample::built_at_random) > 10);
}

TEST_CASE("a bootstrapped Jungle target is half the next position's value and half its target") {
  const SelfPlayPlan plan = quick_plan(1, "jungle");
  const TrainingGame game = games_of(plan).at(0);
  const search::SharedNetwork network = search::network_for(*plan.variant.rules->start()->view(0), nullptr);
  Random random(1);
  std::vector<search::Sample> samples;  // the last roll's comes first
  search::support_for("jungle").make_samples(*plan.variant.rules, game, network.get(), random, samples);
  CHECK(std::ssize(samples) == std::ranges::count(game.turns, false, &search::PlayedTurn::searched));
  CHECK(samples.at(0).value == samples.at(0).result);
  for (std::size_t i = 1; i < samples.size(); ++i) {
    const float next_value = predict(samples[i - 1], *network, CpuChoice::Auto).value[1];  // the roller changes
    CHECK(std::abs(samples[i].value[0] - ((next_value + samples[i - 1].value[1]) / 2)) < 0.002F);
  }
}

TEST_CASE("a Jungle roll that was used at random gives no bootstrapped sample") {
  SelfPlayPlan plan = quick_plan(1, "jungle");
  plan.random_openings = 100;
  const TrainingGame game = games_of(plan).at(0);
  const search::SharedNetwork network = search::network_for(*plan.variant.rules->start()->view(0), nullptr);
  Random random(1);
  std::vector<search::Sample> samples;
  search::support_for("jungle").make_samples(*plan.variant.rules, game, network.get(), random, samples);
  const auto rolls = std::ranges::count_if(game.turns, [](const auto& turn) { return turn.token.starts_with("roll"); });
  CHECK(std::ssize(samples) < rolls);
  CHECK(std::ssize(samples) >= rolls - 4);
}

TEST_CASE("a game that is checked only when it is read is refused then if it is corrupt") {
  const Scratch scratch;
  std::string bytes = write_header(catalogue().standard()) + write_game(games_of(quick_plan(1)).at(0));
  bytes[bytes.size() - 100] ^= 1;
  const DataFile file(scratch.file("games", bytes), DataFile::TornEnd::Refuse, DataFile::Check::OnUse);
  CHECK_HOLDS(refusal([&] { return file.game(0); }), "game 1: it is corrupt: its checksum");
}

TEST_CASE("a stored game with an illegal move gives no samples") {
  const Scratch scratch;
  const TrainingGame game{{"", {{kBlue, 0, 0, {}}, {kRed, 1, 0, {}}, {"a4a5:sB", 0, 0, {}}}, {}}, {}};
  const std::array paths{scratch.file("games", write_header(catalogue().standard()) + write_game(game))};
  CHECK_HOLDS(refusal([&] { value_samples(Dataset(paths), 0).next(); }), "games': game 1: move 'a4a5:sB'");
}

TEST_CASE("a seat's value targets blend its own later searches with the result") {
  const std::vector<search::Choice<std::string>> searched{{"move", 1}};
  search::PlayedGame game{"", {{"", 0, 0, {}}, {"", 0, 0.5F, searched}, {"", 1, 0.9F, searched}}, {}};
  game.leaders.add(0);
  const float blend = 1 - (0.5F * search::kSearchShare);
  CHECK(search::value_targets(game, 0) == std::vector{blend, blend, 1.0F});
  CHECK(search::value_targets(game, 1) == std::vector(3, 0.9F * search::kSearchShare));
}

}  // namespace
}  // namespace sette::test
