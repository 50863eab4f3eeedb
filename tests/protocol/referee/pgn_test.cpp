#include <doctest/doctest.h>

#include "engine/util/json.hpp"
#include "engine/util/text.hpp"
#include "protocol/referee/pgn/lexer.hpp"
#include "protocol/referee/pgn/reader.hpp"
#include "protocol/referee/pgn/writer.hpp"
#include "protocol/referee/referee.hpp"
#include "protocol/referee/variant_description.hpp"
#include "tests/support/games.hpp"

namespace sette::test {
namespace {

std::vector<referee::GameRecord> games_in_pgn(const std::string& text) {
  std::vector<referee::GameRecord> games;
  pgn::read_games(text, catalogue().standard(), [&](const referee::GameRecord& game) { games.push_back(game); });
  return games;
}

referee::GameRecord game_in_pgn(const std::string& text) {
  const std::vector<referee::GameRecord> games = games_in_pgn(text);
  REQUIRE(games.size() == 1);
  return games.front();
}

referee::GameRecord random_record(const NamedVariant& variant, Random& random) {
  referee::GameRecord start;
  start.number = start.pair = 1;
  start.match = dump_json({{"variant", referee::describe_variant(variant)}});
  for (Seat seat = 0; seat < variant.rules->start()->seats(); ++seat)
    start.players.push_back(std::string(seat + 1, '"') + " [é] \\");
  referee::Referee arbiter(*variant.rules, start, {}, 1, referee::kMatchPolicy);
  while (!arbiter.over()) {
    const wire::SearchInfo info{std::int64_t{random.below(6001)} - 3000, random.below(9), random.below(9999)};
    if (arbiter.game().phase() == Phase::Roll) {
      arbiter.roll_dice();
    } else {
      arbiter.play_choice(arbiter.game().random_choice(random), info, Milliseconds{random.below(5000)});
    }
  }
  return arbiter.record();
}

TEST_CASE("a random game of every variant comes back from PGN as the same record") {
  Random random(5);
  for (const std::string& name : catalogue().names()) {
    CAPTURE(name);
    const referee::GameRecord record = random_record(catalogue().at(name), random);
    CHECK(referee::write_record(game_in_pgn(pgn::write_game(record))) == referee::write_record(record));
  }
}

TEST_CASE("PGN's comments, glyphs, variations and other tags are kept through a record and written again") {
  const referee::GameRecord read = game_in_pgn(
      "% skipped\n[Annotator \"Zoë\"]\n{Before\n it} ? ? 1.c3e5:lB?! $14 {a (b) [c]} ; holds }\n"
      "(1. d3d5:sB ! {inner} (1. b4b6) 1… g5e3) ½-½");
  const std::string text = pgn::write_game(referee::read_record(referee::write_record(read)));
  CHECK(text ==
        "[White \"Player 1\"]\n[Black \"Player 2\"]\n[Result \"1/2-1/2\"]\n[Variant \"plimil\"]\n"
        "[Termination \"adjudication\"]\n[Annotator \"Zoë\"]\n\n{Before it}\n?\n?\n"
        "1. c3e5:lB?! $14 ; a (b) [c] holds }\n(1. d3d5:sB ! {inner} (1. b4b6) 1… g5e3) 1/2-1/2\n\n");
  CHECK(referee::write_record(game_in_pgn(text)) == referee::write_record(read));
}

TEST_CASE("PGN with both set-ups needs no outcomes, and a set-up may be broken after its commas") {
  const referee::GameRecord game = game_in_pgn(replaced(kSetups, ",", ",\r\n ") + " 1. C3E5 ? *");
  CHECK(game.position().moves == std::vector<std::string>{kBlue, kRed, "c3e5:lB"});
  CHECK(game.moves.at(0).annotation.nags == std::vector{2});
  CHECK(!game.finished());
}

TEST_CASE("a variation in PGN may have an outcome that only a secret rules out") {
  CHECK_HOLDS(refusal([] { game_after(kSetups + " c3e5:lB g5e3:lB"); }), "impossible");
  const referee::GameRecord game = game_in_pgn(kSetups + " 1. d3d5 (1. c3e5:lB g5e3:sB) *");
  CHECK(game.moves.at(0).annotation.variations.size() == 1);
}

TEST_CASE("only a comment in the very form of an engine's report is read as one") {
  const referee::Turn turn = game_in_pgn("? ? 1. c3e5:lB {+1} {-0.07/4 1.500s, n=20} {5s} *").moves.at(0);
  CHECK(turn.info.centipawns == -7);
  CHECK(turn.seconds == 1.5);
  CHECK(turn.annotation.comment == "+1 5s");
}

TEST_CASE("a game of PGN ends at its result or at the next tags, and a resignation names its loser") {
  const auto games =
      games_in_pgn("? ? *\n? ? c3e5:lB\n[Blue \"A\"][Red \"A\"][Termination \"Resignation\"] ? ? 0-1 {end}");
  REQUIRE(games.size() == 3);
  CHECK(games[1].moves.size() == 1);
  CHECK(games[2].number == 3);
  CHECK(games[2].players == std::vector<std::string>{"A", "A (2)"});
  CHECK(games[2].forfeits.at(0).seat == 0);
}

TEST_CASE("bad PGN is refused with its line and its cause") {
  const std::string repeated = "[FEN \"" + kBlueLeads + "\"]\n" + kUpToARepetition + " h4g4cw";
  const std::vector<std::pair<std::string, std::string>> cases{
      {"? ?\n\n1. a1a3 *", "line 3: move 'a1a3'"},
      {"? ? 1. c3e5 *", "needs its outcome"},
      {"? ? 1. c3e5:lB\n(1. a1a3) *", "line 2: move 'a1a3'"},
      {"? ? 1. c3e5:lB (1. d3d5:sB (1. a1a3)) *", "move 'a1a3'"},
      {"? ? 1. c3e5:lB\n(1. d3d5\n", "line 2: the variation is never closed"},
      {"? ? 1. c3e5:lB " + std::string(200, '('), "nested more than 100 deep"},
      {"? ? 1. c3e5:lB ) *", "closes no variation"},
      {"[Event \"x\"] (1. c3e5) *", "follows no move"},
      {"? ?\n{open", "line 2: the comment is never closed"},
      {"? ? 1. c3e5:lB??? *", "'?\?\?' is not one of the marks"},
      {"? ? 1. c3e5:lB $x *", "the number after $"},
      {"[White “Anna”]\n? ? *", "line 1: '[White “Anna”]' is not a tag"},
      {"[White \"a\"]\n[white \"b\"] *", "'white' is given twice"},
      {"\n[Variant \"chess\"] *", "the game at line 2: tag Variant: unknown variant 'chess'"},
      {"[FEN \"8/8\"] *", "tag FEN"},
      {"[Result \"1-1\"] *", "'1-1' is not a result for 2 players"},
      {"[Result \"1-0\"] ? ? 0-1", "the result is 0-1 here, and 1-0 in the tag"},
      {"[Result \"1-0\"] ? ? 1. c3e5:lB", "the moves stop before the end of the game"},
      {"[Termination \"count\"] ? ? 1-0", "Termination cannot be 'count'"},
      {"[Forfeit \"3 time: late\"] ? ? 1-0", "tag Forfeit: '3'"},
      {repeated + " 0-1", "by the rules it is 1-0"},
  };
  for (const auto& bad : cases) CHECK_HOLDS(refusal([&] { games_in_pgn(bad.first); }), bad.second);
  CHECK(game_in_pgn(repeated + " *").ending == "repetition");
}

TEST_CASE("PGN never gives a tag twice, and the record's own field wins over a kept tag") {
  referee::GameRecord record = game_in_pgn(R"([Player1 "Anna"] [White "Zoë"] [Match "m"] [Round "3"] [Note "a"] *)");
  record.tags.insert(record.tags.end(), {{"result", "1-0"}, {"Round", "x"}, {"NOTE", "b"}});
  const referee::GameRecord again = game_in_pgn(pgn::write_game(record));
  CHECK(again.players.front() == "Anna");
  CHECK(again.pair == 3);
  CHECK(!again.finished());
  CHECK(again.tags == referee::Tags{{"Note", "a"}});
}

TEST_CASE("a record's kept tag cannot make its PGN another game") {
  referee::GameRecord record = game_in_pgn(R"([White "Anna"] *)");
  const std::string plain = pgn::write_game(record);
  for (const char* name : {"Player1", "player2", "VariantDefinition", "fen", "SetUp", "Opening", "Termination",
                           "Forfeit", "Forfeit2", "Match"}) {
    record.tags = {{name, "x"}};
    CHECK(pgn::write_game(record) == plain);
  }
}

TEST_CASE("a record whose tag has a name that PGN cannot hold is refused, and not written as other tags") {
  referee::GameRecord record = game_in_pgn("*");
  for (const char* name : {"", "time control", "A\"]\n[FEN"}) {
    record.tags = {{name, "x"}};
    CHECK_HOLDS(refusal([&] { pgn::write_game(record); }), "PGN cannot have a tag named");
  }
}

TEST_CASE("a record opens when its variant has the longest name there is, in bytes that are not UTF-8") {
  const auto record_with_name_of = [](std::size_t size) {
    const std::string name(size, '\xE9');
    const NamedVariant variant = Catalogue('[' + name + ":jungle]").at(name);
    Random random(1);
    return referee::read_record(referee::write_record(random_record(variant, random)));
  };
  CHECK(referee::variant_of(record_with_name_of(64)).definition == catalogue().at("jungle").definition);
  CHECK_HOLDS(refusal([&] { record_with_name_of(65); }), "cannot name a variant");
}

TEST_CASE("a record, a FEN and a bare move list are not taken for PGN") {
  for (const std::string& text :
       {std::string(R"({"format":1} 1. *)"), kBlueLeads, kSetups + " c3e5 0000", std::string("[1]")})
    CHECK(!pgn::is_pgn(text));
  for (const char* text : {"{x}\n[Event \"y\"]", "? ? 1.c3e5:lB", "? ? c3e5:lB *"}) CHECK(pgn::is_pgn(text));
}

}  // namespace
}  // namespace sette::test
