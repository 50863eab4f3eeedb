#include <doctest/doctest.h>

#include "engine/plimil/io/notation.hpp"
#include "search/network/registry.hpp"
#include "search/player.hpp"
#include "search/plimil/belief/learned_belief.hpp"
#include "tests/search/plimil/many_positions.hpp"
#include "tests/support/networks.hpp"

namespace sette::test {
namespace {

// Three plies are left and the counts are level. After d7c6cw, Red's capture e6d7x shows the middle counter of that
// block. Red expects to gain by it, but it is blue, and Blue then captures and leads.
const std::string kTrap =
    "...LL.../.SLSLSL./.LSLSS?./LSLSLSL?/LLSLSLSL/.sLSLSL./.ssSSLS./...LL... "
    "a4=1nBr,b2=1brn,b3=1bbr,b6=1NBr,c2=1bbr,c4=2NRR,d1=1BBr,d3=2RR?,d4=1nBn,d7=1Bbn,d8=2?R?,e4=1BBn,e6=2RR?,f3=1NBn,"
    "f4=2?R?,f6=2R??,f7=2NR?,g2=1NBn,g3=2NR?,g4=1NBB,g5=2RR?,g6=2???,g7=2RN?,h5=2??? b sw 397 0";

// The same with Red to move. After d6f6 or e7g5, and Blue's capture e2e3x, Red's win can be proven.
const std::string kDecisiveTrap =
    "...LL.../.SLSSss./.LSLSLS./LSLSLSLl/LLSLSLSL/.?LSLSL./.??SSLS./...LL... "
    "a4=1?B?,b2=1???,b3=1???,b6=1BB?,b7=1BB?,c2=1???,c3=2NRn,d1=1?B?,d3=1BB?,d5=1NB?,d6=2RRn,d7=1BB?,e2=1BB?,e4=2NRb,"
    "e5=2RRn,e7=2RRn,f3=1NB?,f4=2RRr,f7=2rbn,g2=2RRb,g4=2Rnb,g6=2NRn,g7=2rbn,h5=2brn r nw 397 0";

// Two plies are left, and every move of Blue's loses to a Red who sees everything. After c6c7x or c6d6x, Red's win
// hangs on a hidden counter, and a capture that only draws looks just as good to them.
const std::string kBluff =
    "...L?.../.SLS??L./.LSLSL?./LSLSLSSL/LSSLSLSL/.sLSLSL./.ssLSLS./...LL... "
    "b2=1bbn,b3=1bnr,b6=2RR?,c2=1brr,c6=1NBr,d2=1nBn,d4=1nBn,d5=1BBn,e1=1nBr,e2=1NnB,e3=1bBn,e4=2RR?,e5=2?R?,e7=2???,"
    "e8=2???,f2=2NR?,f6=2RR?,f7=2???,g2=1BBr,g4=1BBb,g5=2R??,g6=2???,g7=2?R?,h5=2RN? b sw 398 0";

// The network's weights are all but 0, so that the belief is uniform and only the endings count.
search::Line<std::string> best_line(const std::string& fen, int self_determinization, Seat mover = 0,
                                    std::uint64_t seed = 1) {
  search::Player player(16);
  player.set_seed(seed);
  player.settings().eval.network = search::load_network(NetworkFile::format_3(1).bytes());
  player.settings().eval.tunables.exploration = 1400;
  player.settings().eval.tunables.self_determinization = self_determinization;
  search::Limits limits;
  limits.nodes = 100'000;
  const auto view = catalogue().standard().rules->from_fen(fen)->view(mover);
  return player.choose(*view, limits, std::atomic<bool>{false}, [](const search::Report&) {}).lines.at(0);
}

TEST_CASE("the search sets a trap that works only because the opponent cannot see its counter") {
  const search::Line<std::string> trap = best_line(kTrap, 100);
  CHECK(trap.moves.at(0) == "d7c6cw:sB");
  CHECK(trap.moves.at(1).starts_with("e6d7x:"));
  CHECK(trap.score > 0.8);
  CHECK(best_line(with_replaced(kTrap, "d7=1Bbn", "d7=1BBn"), 100).score < 0.6);  // Red has seen that counter
  CHECK(best_line(kTrap, 0).score < 0.6);
}

TEST_CASE("a proof that a trap wins does not warn the opponent in the tree") {
  const search::Line<std::string> trap = best_line(kDecisiveTrap, 100, 1);
  CHECK(trap.moves.at(1).starts_with("e2e3x:"));
  CHECK(trap.score > 0.75);
  CHECK(best_line(kDecisiveTrap, 0, 1).score < 0.6);
}

TEST_CASE("the search bluffs with a move that loses only if the opponent guesses its counter") {
  constexpr int kSeeds = 16;  // each search breaks Red's tie in its own way
  double total = 0;
  for (int seed = 1; seed <= kSeeds; ++seed) {
    const search::Line<std::string> bluff = best_line(kBluff, 100, 0, seed);
    CHECK((bluff.moves.at(0) == "c6c7x:sB" || bluff.moves.at(0) == "c6d6x:sB"));
    total += bluff.score;
  }
  CHECK(total / kSeeds > 0.2);  // half of a draw is 0.25
  CHECK(best_line(kBluff, 0).score == 0);
}

TEST_CASE("a self-determinized move has an outcome that the opponent thinks possible, and the true secrets rule out") {
  using namespace plimil;
  const search::SharedNetwork network = search::load_network(NetworkFile::format_3().bytes());
  Random random(28);
  int imagined = 0;
  for_many_positions([&](const Belief& belief) {
    const LearnedBelief learned(belief, {network.get(), 0.9F, 0.3F, 1});
    const Position spectators = Evidence::in(belief).position();
    for (const Move move : belief.state().legal_moves()) {
      if (!learned.state().tests_secret(move)) continue;
      CHECK(belief.state().mover() != belief.seat());
      for (int draw = 0; draw < 4; ++draw) {
        const auto branch = learned.state().self_determinized(move, random);
        if (!branch) continue;
        ++imagined;
        CHECK_FALSE(belief.state().after({move, branch->outcome}));
        CHECK(spectators.after({move, branch->outcome}));
      }
    }
  });
  CHECK(imagined > 50);
}

}  // namespace
}  // namespace sette::test
