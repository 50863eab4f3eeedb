#include "search/mcts/mcts.hpp"

#include <doctest/doctest.h>

#include <cmath>

#include "tests/search/dice_game.hpp"
#include "tests/search/expectimax.hpp"
#include "tests/search/open_belief.hpp"

namespace sette::test {
namespace {

using namespace search;

template <class Evaluator = DiceRollout>
auto search_race(const DiceRace& race, int threads) {
  NodePool pool(1);
  Limits limits;
  limits.nodes = 30'000;
  Settings settings;
  settings.threads = threads;
  const std::atomic<bool> never = false;
  Evaluator evaluator;
  return Mcts<OpenBelief<DiceRace>, Evaluator>(pool).search({race}, {}, evaluator, {limits, settings, 1, never},
                                                            [](const auto&) {});
}

void check_races(int threads) {
  std::array<int, 2> times_best{};
  for (int number = 0; number < 27; ++number) {
    const DiceRace race{{2 + (number % 3), 1 + (number / 3 % 3), 2 + (number / 9)}, number % 2 == 0 ? 0U : 2U, 7};
    const double walk = exact_value(race, DiceRace::Move::Walk)[race.turn];
    const double roll = exact_value(race, DiceRace::Move::Roll)[race.turn];
    if (std::abs(walk - roll) < 0.08) continue;
    const DiceRace::Move best = walk > roll ? DiceRace::Move::Walk : DiceRace::Move::Roll;
    ++times_best.at(static_cast<std::size_t>(best));
    const auto line = search_race(race, threads).lines.at(0);
    CAPTURE(number);
    CHECK(line.moves.at(0).move == best);
    CHECK(std::abs(line.score - std::max(walk, roll)) < 0.06);
  }
  CHECK(times_best[0] >= 2);
  CHECK(times_best[1] >= 2);
}

TEST_CASE("with three players and dice, the search finds the exact solver's move and value") { check_races(1); }

TEST_CASE("with three players and dice, several threads find the exact solver's move and value" *
          doctest::test_suite("threads")) {
  check_races(3);
}

TEST_CASE("the lower confidence bound prefers a better move with fewer visits, but not a barely tried or a lost one") {
  using Edge = Node<char>::Edge;
  const auto edge = [](char move, std::uint32_t visits, double mean, Proof proof = {}) {
    return Edge{{NodePool::kNone, move, proof}, 0, visits, static_cast<std::int64_t>(mean * visits * kWinScore)};
  };
  const auto chosen = [](std::vector<Edge> edges, double width) {
    choose_by_lower_bound(edges, width);
    return edges.front().link.move;
  };
  CHECK(chosen({edge('a', 400, 0.5), edge('b', 100, 0.52)}, 0.25) == 'b');
  CHECK(chosen({edge('a', 400, 0.5), edge('b', 100, 0.51)}, 0.25) == 'a');
  CHECK(chosen({edge('a', 400, 0.5), edge('b', 100, 0.9)}, 0) == 'a');
  CHECK(chosen({edge('a', 400, 0.5), edge('b', 30, 0.9)}, 0.25) == 'a');
  CHECK(chosen({edge('a', 400, 0.5), edge('b', 100, 0.9, Proof(1, 2))}, 0.25) == 'a');
  CHECK(chosen({edge('a', 1, 1, Proof(0, 1)), edge('b', 400, 0.9)}, 0.25) == 'a');
}

// Rates its first thousand leaves as wins for seat 0, and the others as shared with seat 1.
struct FadingEvaluator : DiceRollout {
  int leaves = 0;

  template <class Cpu>
  Scores<DiceRace::kSeats> evaluate(const DiceRace& /*race*/, Random& /*random*/) {
    const std::uint32_t first = ++leaves <= 1000 ? kWinScore : kWinScore / 2;
    return {first, kWinScore - first, 0};
  }
};

TEST_CASE("the score of a single line leaves out the early part of its search") {
  const DiceRace endless{{100, 100, 100}, 0, 200};
  CHECK(search_race<FadingEvaluator>(endless, 1).lines.at(0).score == doctest::Approx(0.5).epsilon(0.001));
}

TEST_CASE("a win is proven only if every outcome wins") {
  const auto certain = search_race({{1, 1, 1}, 1, 9}, 1);
  CHECK(certain.lines.at(0).moves.at(0).move == DiceRace::Move::Walk);
  CHECK(certain.lines.at(0).score == 1);
  CHECK(certain.progress.simulations < 1000);

  // Two squares win at once, and one square wins on the extra turn; otherwise the next player walks home.
  const auto gamble = search_race({{2, 1, 1}, 0, 9}, 1);
  CHECK(gamble.lines.at(0).moves.at(0).move == DiceRace::Move::Roll);
  CHECK(std::abs(gamble.lines.at(0).score - 0.5) < 0.01);
  CHECK(gamble.progress.simulations == 30'000);
}

}  // namespace
}  // namespace sette::test
