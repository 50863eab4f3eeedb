#include "search/plimil/network_evaluator.hpp"

#include <doctest/doctest.h>

#include <map>
#include <set>

#include "engine/plimil/io/notation.hpp"
#include "engine/util/text.hpp"
#include "search/network/registry.hpp"
#include "search/plimil/features/keys.hpp"
#include "search/plimil/features/mirror.hpp"
#include "search/training/predict.hpp"
#include "tests/search/plimil/many_positions.hpp"
#include "tests/support/networks.hpp"

namespace sette::test {
namespace {

using namespace plimil;

TEST_CASE("with nothing hidden, the features' threats are the captures that gain a block") {
  Random random(21);
  int threats = 0;
  for_many_positions([&](const Belief& belief) {
    const Position position = belief.sample(random);
    const OrientedBoard board = OrientedBoard::of<Plain>(position, position.contents(), {});
    Bitboard expected;
    for (const Move move : position.legal_moves()) {
      Position next = position;
      next.play(move, random);
      const Bitboard victim = position.showing(opponent(position.side())) & ~next.occupied();
      const bool gained = next.showing(next.side()).count() < position.showing(next.side()).count();
      if (victim.any() && gained) expected |= Bitboard(board.turned(victim.first()));
    }
    CHECK(inputs_of<Plain>(position, PublicHistory(position), board, false)[13] == expected.bits());
    threats += expected.count();
  });
  CHECK(threats > 50);
}

TEST_CASE("a mirrored position has the mirrored moves, with the mirrored results") {
  Random random(22);
  for_many_positions([&](const Belief& belief) {
    const Position position = belief.sample(random);
    const Rules rules = mirrored(position.rules());
    const Position image = mirrored(position, rules);
    REQUIRE(image.legal_moves().size() == position.legal_moves().size());
    for (const Move move : position.legal_moves()) {
      Position played = position;
      Position played_image = image;
      CHECK(played.play(move, random) == played_image.play(mirrored(move), random));
      CHECK(mirrored(played, rules) == played_image);
    }
  });
}

TEST_CASE("the network evaluator gives the answers that the trainer is checked against, on every instruction set") {
  search::SharedNetwork network = search::built_in_networks()[0];
  SUBCASE("the built-in network") {}
  SUBCASE("format 1") { network = search::load_network(NetworkFile{}.bytes()); }
  SUBCASE("format 2") { network = search::load_network(NetworkFile::format_2().bytes()); }
  SUBCASE("format 3") { network = search::load_network(NetworkFile::format_3().bytes()); }
  search::Tunables tunables;
  tunables.prior_temperature = 1000;
  std::vector<NetworkEvaluator> evaluators;
  evaluators.reserve(kEveryCpu.size());
  for (const CpuChoice cpu : kEveryCpu) evaluators.emplace_back(*network, tunables, cpu);
  Random random(23);
  for_many_positions([&](const Belief& belief) {
    const LearnedBelief learned(belief, {network.get(), 0.9F});
    std::vector<Move> moves = belief.state().legal_moves();
    moves.resize(std::min(moves.size(), search::Sample::kMaxMoves));
    const PublicHistory& history = learned.state().history();
    const OrientedBoard board =
        OrientedBoard::of<Plain>(belief.state(), learned.state().contents<Plain>(), history.unseen());
    search::Sample sample{.move_count = static_cast<std::uint16_t>(moves.size())};
    std::ranges::copy(inputs_of<Plain>(belief.state(), history, board, true), sample.planes.begin());
    describe_moves<Plain, AllMoveFeatureEncoder>(board, moves,
                                                 [&](std::size_t i, const auto& rows) { sample.moves[i] = rows; });
    sample = training::predict(sample, *network, CpuChoice::Plain);

    std::vector<float> priors(moves.size());
    for (NetworkEvaluator& evaluator : evaluators) {
      evaluator.policy<Plain>(learned.state(), moves, priors);
      const auto [scores, draw] = evaluator.evaluate<Plain>(learned.state(), random);
      CHECK(std::abs((static_cast<float>(scores[belief.state().mover()]) / search::kWinScore) - sample.value[0]) <
            0.001);
      CHECK(draw == static_cast<std::uint32_t>(sample.draw * search::kWinScore));
      for (std::size_t i = 0; i < moves.size(); ++i)
        CHECK(static_cast<int>(priors[i] * UINT16_MAX) == sample.visits[i]);
    }
  });
}

TEST_CASE("positions that share a key in the evaluation cache have the same inputs") {
  Random random(24);
  int transpositions = 0;
  for (const bool added : {false, true}) {
    std::map<std::uint64_t, AllInputs> seen;
    for_many_positions([&](const Belief& belief) {
      const LearnedBelief learned(belief, {});
      for (int walk = 0; walk < 10; ++walk) {
        BeliefState state = learned.state();
        for (int ply = 0; ply < 6 && !state.over(); ++ply) {
          const std::vector<Move> moves = state.position().legal_moves();
          const Position before = state.position();
          PublicHistory history = state.history();
          Position position = before;
          const Move move = moves[random.below(std::min<std::size_t>(moves.size(), 4))];
          position.play(move, random);
          history.follow(move, before, position);
          history.set_repeated(random.below(4) == 0);
          state = {position, history, {}};
          const OrientedBoard board = OrientedBoard::of<Plain>(position, position.contents(), history.unseen());
          const AllInputs inputs = inputs_of<Plain>(position, history, board, added);
          const auto [entry, is_new] = seen.emplace(input_key(position, position.contents(), history, added), inputs);
          REQUIRE(entry->second == inputs);
          transpositions += static_cast<int>(!is_new);
        }
      }
    });
  }
  CHECK(transpositions > 1000);
}

TEST_CASE("lines share a transposition key just when they reach one position with the same blocks on its squares") {
  Random random(25);
  int transpositions = 0;
  for_many_positions([&](const Belief& belief) {
    const BeliefState root = LearnedBelief(belief, {}).state();
    std::vector<BeliefState> ends;
    for (int walk = 0; walk < 30; ++walk) {
      BeliefState state = root;
      for (int ply = 0; ply < 3 && !state.over(); ++ply) {
        const std::vector<Move> moves = state.position().legal_moves();
        state.play(moves[random.below(2) * (moves.size() - 1)], random);
      }
      for (const BeliefState& other : ends) {
        const bool same = other.position() == state.position() &&
                          other.history().unseen() == state.history().unseen() &&
                          other.history().origins().codes() == state.history().origins().codes();
        REQUIRE(same == (other.transposition_key() == state.transposition_key()));
        transpositions += static_cast<int>(same);
      }
      ends.push_back(state);
    }
  });
  CHECK(transpositions > 1000);
}

TEST_CASE("the public history knows which counters no window has shown, as a spectator does") {
  for_many_positions([&](const Belief& belief) {
    Position spectators = belief.origin().position();
    for (const Step<Move> step : belief.steps()) spectators = spectators.after(step).value_or(spectators);
    CHECK(LearnedBelief(belief, {}).state().history().unseen() == PublicHistory(spectators).unseen());
  });
}

TEST_CASE("the public history counts the plies since a block changed colour, and knows a repeated position") {
  const auto game = catalogue().standard().rules->from_fen(kBlueLeads);
  const auto history = [&] { return LearnedBelief(belief_of(*game, 0), {}).state().history(); };
  int quiet = 0;
  int repeats = 0;
  std::set<std::uint64_t> stood{belief_of(*game, 0).state().key()};
  for (const auto move : words(kUpToARepetition)) {
    const int lead = belief_of(*game, 0).state().lead();
    game->play(move);
    quiet = belief_of(*game, 0).state().lead() == lead ? quiet + 1 : 0;
    const bool repeated = !stood.insert(belief_of(*game, 0).state().key()).second;
    repeats += static_cast<int>(repeated);
    CHECK(history().quiet_plies() == quiet);
    CHECK(history().repeated() == repeated);
  }
  CHECK(repeats > 0);
}

}  // namespace
}  // namespace sette::test
