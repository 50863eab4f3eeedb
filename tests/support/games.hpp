// Games and positions for tests.
#pragma once

#include <functional>
#include <memory>
#include <string>
#include <string_view>

#include "engine/plimil/belief.hpp"
#include "engine/random.hpp"
#include "engine/variants/catalogue.hpp"

namespace sette::test {

inline const std::string kBlue =
    "a4=sBNR,a5=lNBB,b2=lRBN,b3=sBBN,b4=lNBN,c2=sBRN,c3=lBBR,c4=sBNB,d1=sBNN,d2=lRBN,d3=sBBR,e1=lNBB";
inline const std::string kRed =
    "d8=lBRR,e6=sRBR,e7=lNRN,e8=sRRN,f5=sRNN,f6=sRNR,f7=lRRB,g5=lNRN,g6=sRNB,g7=sRBN,h4=lBRN,h5=lRRN";
inline const std::string kSetups = kBlue + " " + kRed;

// Blue leads, and after those moves `h4g4cw` makes a position stand for the third time.
inline const std::string kBlueLeads =
    "...LS.../.SLSLSl./.LSLSSs./LSLSLSll/SSSLSLSL/.SlSLSL./.llsSLS./...LL... "
    "b2=1nbb,b3=1Bnr,b5=1Bnb,c2=1nbn,c3=1nbr,c4=1Brb,c7=1nBr,d2=1brn,d5=1Bbr,d6=1NBB,e1=1nBn,e4=1BBn,e5=2nRb,"
    "e6=2Rnr,e7=2nRn,e8=2Rrb,f4=2nRn,f5=2NbR,f7=2Rbn,g4=2RbR,g5=2brr,g6=2rnn,g7=2nrr,h5=2nrr b nw 22 0";
inline const std::string kUpToARepetition = "e4d4cw e6f6ccw e1d1cw e5e6ccw c7c5 g4h4ccw h4g4ccw g4h4cw";

// The built-in variants, Plimil's `mini`, `tiny`, `full` and `gamble`, and Jungle's `ring`, `troop` and `sprint`.
const Catalogue& catalogue();

std::unique_ptr<Game> game_after(std::string_view moves, std::string_view variant = "plimil");
plimil::Belief belief_of(const Game& game, Seat seat);

// Plays a random set-up or move in a game that knows its secrets.
void play_at_random(Game& game, Random& random);
// Stops after `plies` moves beyond the set-ups, or at the end.
std::unique_ptr<Game> random_game(std::string_view variant, int plies, Random& random);

// The message of the exception that `work` throws.
std::string refusal(const std::function<void()>& work);

std::string with_replaced(std::string text, std::string_view from, std::string_view to);

inline std::string part_or_whole(std::string_view text, std::string_view part) {
  return std::string(text.find(part) == std::string_view::npos ? text : part);
}

}  // namespace sette::test

// A failure shows both texts.
#define CHECK_HOLDS(text, part) CHECK(sette::test::part_or_whole(text, part) == std::string(part))
