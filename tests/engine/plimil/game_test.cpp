#include <doctest/doctest.h>

#include <set>

#include "engine/util/json.hpp"
#include "engine/util/text.hpp"
#include "tests/support/games.hpp"

namespace sette::test {
namespace {

std::string fen_fault(const std::string& fen) {
  return refusal([&] { static_cast<void>(catalogue().standard().rules->from_fen(fen)); });
}

TEST_CASE("random set-ups are legal and do not repeat") {
  Random random(8);
  std::set<std::string> setups;
  for (int i = 0; i < 500; ++i) setups.insert(random_game("plimil", 0, random)->history({}).at(i % 2));
  CHECK(setups.size() == 500);
}

TEST_CASE("an illegal set-up is refused with the square or the supply at fault") {
  const auto fault = [](std::string_view from, std::string_view to) {
    return refusal([&] { game_after(with_replaced(kBlue, from, to)); });
  };
  CHECK_HOLDS(fault("a4=sBNR", "a4=sNBR"), "block on a4: it shows Neutral");
  CHECK_HOLDS(fault("a5=lNBB", "a5=sBNB"), "block on a5: its fixed peg is large");
  CHECK_HOLDS(fault("a4=sBNR", "d4=sBNR"), "block on d4: Blue does not start there");
  CHECK_HOLDS(fault("a4=sBNR", "a4=xBNR"), "block on a4: its peg");
  CHECK_HOLDS(fault("a4=sBNR", "a4=sB?R"), "block on a4: its counters");
  CHECK_HOLDS(fault("a4=sBNR", "a5=lNBB"), "a5 is given twice");
  CHECK_HOLDS(fault("a4=sBNR,", ""), "block on a4 is missing");
  CHECK_HOLDS(fault("a4=sBNR", "a4=sBN"), "'a4=sBN' is not");
  CHECK_HOLDS(fault("a4=sBNR", "a4=sBRR"), "Blue uses 7 red counters but has only 6");
  CHECK_HOLDS(fault("b3=sBBN", "b3=lBBN"), "Blue uses 5 large zone pegs but has only 4");
}

TEST_CASE("a refused move names itself and changes nothing") {
  const auto game = game_after("? " + kRed);
  const std::string before = game->fen({});
  for (const std::string move : {"c3", "c3e9", "c3e5y", "c3e5:", "c3e5:l", "c3e5:xB", "c3e5:lBs", "c3e5:lBsR", "c3e5",
                                 "d3d5:lB", "d8b6:lR", "pass", "0000", "?", ":"}) {
    CHECK_HOLDS(refusal([&] { game->play(move); }), "move '" + move + "'");
    CHECK(game->fen({}) == before);
  }
}

TEST_CASE("an impossible outcome is refused with what it contradicts") {
  const auto fault = [](const std::string& moves) { return refusal([&] { game_after(moves); }); };
  const std::string opening = "? ? c3e5:lB g5e3:lR b4d6:lB ";
  CHECK_HOLDS(fault("? ? a5c7:sB"), "since the peg on a5 is large;");
  CHECK_HOLDS(fault("? ? c3e5:lR"), "since the counter that the block from c3 shows on e5 is known to be blue;");
  CHECK_HOLDS(fault("? ? c3e5:lBsB"), "since that move lifts one block only;");
  CHECK_HOLDS(fault(opening + "f5f4x:sR"), "since a capture is made if the capturing block keeps its colour");
  CHECK_HOLDS(fault(opening + "f5f4x:sRsB"), "since the peg on e5 is large;");
  CHECK_HOLDS(fault(opening + "f5f4x:sRlR"), "the block from e5 shows on g3 is known to be blue;");
}

TEST_CASE("a sketch of any position gives a FEN that looks the same, and has the same moves") {
  Random random(9);
  for (int plies = 0; plies < 60; ++plies) {
    std::vector<std::string> history = random_game("plimil", plies, random)->history({});
    history.at(0) = history.at(1) = "?";
    const auto game = game_after(join(history, " "));
    const Json picture = game->picture();
    Json sketch{{"side", game->mover()}, {"facing", picture["facing"]}};
    for (const Json& peg : picture["pegs"]) sketch["pegs"][peg["square"].get<std::string>()] = peg["size"];
    for (const Json& block : picture["blocks"]) sketch["blocks"][block["square"].get<std::string>()] = block["colour"];
    const Variant& variant = *catalogue().standard().rules;
    const auto joined = variant.from_fen(variant.fen_of(sketch));
    CHECK(joined->picture()["counts"] == picture["counts"]);
    if (game->phase() == Phase::Move) CHECK(joined->moves() == game->moves());
  }
}

TEST_CASE("an impossible FEN is refused with its cause") {
  const std::string fen = game_after(kSetups + " c3e5")->fen({});
  const auto fault = [&](std::string_view from, std::string_view to) {
    return fen_fault(with_replaced(fen, from, to));
  };
  CHECK(fen_fault(fen) == "(accepted)");
  CHECK_HOLDS(fault("...Ls...", "S..Ls..."), "peg on a8, which is off the board");
  CHECK_HOLDS(fault(".SLSlls.", "..LSlls."), "peg on b7 is missing");
  CHECK_HOLDS(fault(".SLSlls.", ".sLSlls."), "b7 is covered but lies in no zone");
  CHECK_HOLDS(fault(".SLSlls.", ".SLSlls"), "rank 7");
  CHECK_HOLDS(fault(".sLSLSL.", ".slSLSL."), "c3 is covered, but not by a block that Blue built");
  CHECK_HOLDS(fault(".sLSLSL.", ".sSSLSL."), "Blue uses 5 small zone pegs");
  CHECK_HOLDS(fault("a4=1bnr", "a4=3bnr"), "block on a4: its builder");
  CHECK_HOLDS(fault("a4=1bnr", "a4=1bxr"), "block on a4: its counters");
  CHECK_HOLDS(fault("a4=1bnr", "a4=1Bnr"), "block on a4: on a covered peg it can have no upper-case");
  CHECK_HOLDS(fault("a4=1bnr", "a4=1nbr"), "block on a4: on a covered peg it must show");
  CHECK_HOLDS(fault("a4=1bnr", "a4=1b?r"), "all given or all ?, but on a4");
  CHECK_HOLDS(fault("a4=1bnr", "a4=1brr"), "Blue uses 7 red counters");
  CHECK_HOLDS(fault("a5=1nBb", "a5=1nbb"), "block on a5: the counter that it shows must be in upper case");
  CHECK_HOLDS(fault("a5=1nBb,", ""), "Blue built 11");
  CHECK_HOLDS(fault("a5=1nBb", "a1=1nBb"), "block on a1 is not on a peg");
  CHECK_HOLDS(fault(" r ne 1 0", " w ne 1 0"), "side: 'w'");
  CHECK_HOLDS(fault(" r ne 1 0", " r up 1 0"), "facing: 'up'");
  CHECK_HOLDS(fault(" r ne 1 0", " r ne -1 0"), "ply: '-1'");
  CHECK_HOLDS(fault(" r ne 1 0", " r ne 1 3"), "passes: '3'");
  CHECK_HOLDS(fault(" r ne 1 0", " r ne 1"), "before its field 'passes'");
  CHECK_HOLDS(fault(" r ne 1 0", " r ne 1 0 c3e5"), "'c3e5' follows");
}

TEST_CASE("a FEN before the set-ups must leave room for them") {
  const std::string empty = game_after("")->fen({});
  const std::string half = game_after("?")->fen({});
  CHECK_HOLDS(fen_fault(with_replaced(empty, " b ne", " r ne")), "must be Blue");
  CHECK_HOLDS(fen_fault(with_replaced(empty, "ne 0 0", "ne 4 0")), "must be 0");
  CHECK_HOLDS(fen_fault(with_replaced(empty, "...L?...", "...LS...")), "e8 must be ? until Red sets up");
  CHECK_HOLDS(fen_fault(with_replaced(half, " r ne", " b ne")), "must be Red");
  CHECK_HOLDS(fen_fault(with_replaced(half, "a5=1?B?", "d8=1?B?")), "d8 stands where Red must set up");
}

TEST_CASE("a FEN cannot be past the end of the game by the rule of 7") {
  const auto fault = [](const std::string& blocks) {
    const std::string pegs = "......../......../SSLS..../LSLS..../SLSL..../LSLS..../SLSL..../SLLS.... ";
    return refusal([&] { static_cast<void>(catalogue().at("tiny").rules->from_fen(pegs + blocks + " b n 0 0")); });
  };
  const std::string red = ",a4=2?R?,a6=2?R?,b6=2?R?";
  CHECK(fault("a1=1?B?,a2=1?N?,c2=1?R?" + red) == "(accepted)");
  CHECK_HOLDS(fault("a1=1?B?,a2=1?N?,c2=1?N?" + red), "Neutral shows 2 blocks");
  CHECK_HOLDS(fault("a1=1?R?,a2=1?N?,c2=1?R?" + red), "Blue shows 0 blocks");
}

TEST_CASE("the diagram shows what is known of each block") {
  const std::vector<std::string> lines = game_after(kBlue + " ? c3e5")->diagram();
  CHECK(lines.at(3) == "5  L B:nBb  S        L        S        L B:bBr  S R:R??  ? R:???  ? R:???");
  CHECK(lines.back() == "Blue 12, Red 12, Neutral 0, and the game ends at 7. Blue faces ne, Red sw.");
}

}  // namespace
}  // namespace sette::test
