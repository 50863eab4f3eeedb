#include "search/plimil/belief/availability.hpp"

#include <doctest/doctest.h>

#include <numeric>
#include <set>

#include "engine/plimil/io/notation.hpp"
#include "search/network/registry.hpp"
#include "search/player.hpp"
#include "search/plimil/belief/learned_belief.hpp"
#include "tests/search/plimil/many_positions.hpp"
#include "tests/support/networks.hpp"

namespace sette::test {
namespace {

using namespace plimil;

// Its network's weights are all but 0, so that the belief is uniform and only the endings count.
class FlatPlayer {
 public:
  explicit FlatPlayer(bool informed_opponent) {
    player_.set_seed(1);
    search::EvalConfig& eval = player_.settings().eval;
    eval.network = search::load_network(NetworkFile::format_3(1).bytes());
    eval.tunables.informed_opponent = static_cast<int>(informed_opponent);
    eval.tunables.self_determinization = 0;
  }

  search::Report search(const Game& game, std::int64_t nodes) {
    search::Limits limits;
    limits.nodes = nodes;
    return player_.choose(*game.view(game.mover()), limits, std::atomic<bool>{false}, [](const search::Report&) {});
  }

 private:
  search::Player player_{16};
};

// The mover's score after `move`, in a world with no secrets, when the opponent has the game's last move.
double score_after_best_reply(Position world, Move move, Random& random) {
  const Seat seat = world.mover();
  world.play(move, random);
  if (world.over()) return world.leaders().share_of(seat);
  double worst = 1;
  for (const Move reply : world.legal_moves()) {
    Position end = world;
    end.play(reply, random);
    worst = std::min(worst, end.leaders().share_of(seat));
  }
  return worst;
}

double true_score(const Belief& belief, Random& random) {
  constexpr int kWorlds = 400;
  double best = 0;
  for (const Move move : belief.state().legal_moves()) {
    double total = 0;
    for (int i = 0; i < kWorlds; ++i) total += score_after_best_reply(belief.sample(random), move, random);
    best = std::max(best, total / kWorlds);
  }
  return best;
}

// Two plies are left. In each, Red has a last move that pays only with some of their hidden counters.
const std::array<std::string, 3> kLastTwoMoves{
    R"(...L?.../.SLSS??./.LSLSL?./LSLSLS??/SSSLSLSL/.slSLSL./.llLSLS./...sL... )"
    "a4=1Bbn,a5=1nBr,b2=1rbn,b3=1bnn,c2=1nbr,c3=1rbn,c4=1Brn,c5=1BRn,c7=2RR?,d1=1bbb,d4=2?R?,d6=2RN?,d8=2?R?,e1=1nBb,"
    "e3=1nBn,e8=2???,f2=1BBB,f4=2RN?,f7=2???,g5=2???,g6=2???,g7=2???,h4=2?R?,h5=2??? b se 398 0",
    R"(...L?.../.SLS?L?./.LSLS??./LSLSLS??/lsSLSLSL/.slSLSL./.lSSSLS./...LL... )"
    "a4=1nbr,a5=2?R?,b2=1bbn,b3=1brn,b4=1bnn,b7=1BrB,c3=1nbr,c5=1rBb,d4=1BNb,e1=1rBn,e2=2R??,e4=1BbB,e6=2NR?,e7=2???,"
    "e8=2???,f2=2?R?,f3=1NBn,f4=2BRR,f5=1Bnn,f6=2???,g5=2???,g6=2???,g7=2???,h5=2??? b nw 398 0",
    R"(...L?.../.SLS???./.LSLS?L./LSLSLS??/SlSLSLSL/.llSLSL./.lsSSLS./...sL... )"
    "b2=1nbr,b3=1nbb,b4=1bbb,c2=1bbb,c3=1nbb,c4=1Bnn,c5=1nBn,c6=1Brr,d1=1brn,d2=2RR?,d3=1Bnn,d4=2?R?,e4=1BRr,e6=2R??,"
    "e7=2???,e8=2???,f3=2R??,f5=1NBn,f6=2???,f7=2???,g5=2???,g6=2BR?,g7=2???,h5=2??? b ne 398 0"};

TEST_CASE("the search scores a game's last two moves as if the opponent knew their own counters") {
  Random random(31);
  for (const std::string& fen : kLastTwoMoves) {
    const auto game = catalogue().standard().rules->from_fen(fen);
    const double truth = true_score(belief_of(*game, 0), random);
    CHECK(std::abs(FlatPlayer(true).search(*game, 20'000).lines.at(0).score - truth) < 0.05);
    CHECK(FlatPlayer(false).search(*game, 20'000).lines.at(0).score > truth + 0.08);
  }
}

// As the repetition rule and the outcome tell them apart.
template <class State>
std::set<std::pair<std::uint64_t, Outcome>> results_of(const State& state) {
  std::array<Move, kMaxMoves> list;
  std::set<std::pair<std::uint64_t, Outcome>> results;
  for (const Move move : std::span(list).first(state.list_moves(list)))
    for_each_branch(state, move, [&](const Branch<State>& next) { results.emplace(next.state.key(), next.outcome); });
  return results;
}

// Offers `check` the opponent's turns after a random move, in many positions.
template <class Check>
void for_many_replies(const Check& check) {
  const search::SharedNetwork network = search::load_network(NetworkFile::format_3(200).bytes());
  Random random(32);
  for_many_positions([&](const Belief& belief) {
    if (belief.state().mover() != belief.seat()) return;
    const LearnedBelief learned(belief, {.network = network.get(), .trust = 0.9F, .informed_opponent = true});
    BeliefState state = learned.state();
    state.play(state.position().moves().pick<Plain>(random), random);
    if (!state.over()) check(state);
  });
}

TEST_CASE("the opponent's narrowed moves lead to just the positions that their legal moves do") {
  int narrowed = 0;
  for_many_replies([&](const BeliefState& state) {
    CHECK(results_of(state) == results_of(state.position()));
    std::array<Move, kMaxMoves> list;
    narrowed += static_cast<int>(state.list_moves(list) > state.position().legal_moves().size());
  });
  CHECK(narrowed > 100);
}

TEST_CASE("once a landing is ruled out, a move's other landings share its chance") {
  int checked = 0;
  for_many_replies([&](BeliefState state) {
    for (const Move move : state.position().legal_moves()) {
      if (!has_secret_landing(move, state.position())) continue;
      const auto [own, opposing, neutral] = BeliefState::conditional_forms(move);
      const float rest = state.availability(opposing) + state.availability(neutral);
      CHECK(state.availability(own) + rest == doctest::Approx(1));
      if (rest == 0) continue;
      const float expected = state.availability(neutral) / rest;
      state.rule_out(own);
      CHECK(state.availability(own) == 0);
      CHECK(state.availability(neutral) == doctest::Approx(expected));
      ++checked;
      return;
    }
  });
  CHECK(checked > 100);
}

TEST_CASE("the tree is kept after an opponent's move that showed one of their secrets") {
  const auto game = game_after(kBlue + " " + kRed);
  FlatPlayer player(true);
  const search::Report first = player.search(*game, 20'000);
  game->play(first.best_move);
  game->play("f6d4");
  const search::Report second = player.search(*game, 1);
  const auto add_visits = [](std::uint32_t sum, const auto& choice) { return sum + choice.visits; };
  CHECK(std::accumulate(second.choices.begin(), second.choices.end(), 0U, add_visits) > 1);
}

}  // namespace
}  // namespace sette::test
