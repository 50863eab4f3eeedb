#include <algorithm>
#include <array>

#include "engine/query.hpp"
#include "engine/util/text.hpp"
#include "protocol/check/checks.hpp"
#include "protocol/check/probe.hpp"

namespace sette::check {
namespace {

using namespace std::chrono_literals;

client::SearchLimits few_nodes() {
  client::SearchLimits limits;
  limits.nodes = 50;
  return limits;
}

// Sends a position from early in a game, and returns that game.
std::unique_ptr<Game> start_game(Probe& probe) {
  std::unique_ptr<Game> game = probe.random_game(6);
  probe.send_position(*game, std::nullopt);
  return game;
}

void compare_query(Probe& probe, const Game& game, const std::string& question) {
  probe.send("query " + question);
  const std::string answer = probe.expect("response");
  const std::string right = join(answer_query(game, question), " ");
  demand(answer == right, "query " + question + " gave " + quote(answer) + ", not " + quote(right) + ", after " +
                              quote(join(game.history({}), " ")));
}

void compare_queries(Probe& probe, std::initializer_list<const char*> questions) {
  for (const int tokens : {0, 1, 2, 5, 12, 25, 1000}) {
    const std::unique_ptr<Game> game = probe.random_game(tokens);
    probe.send_position(*game, std::nullopt);
    for (const char* question : questions) compare_query(probe, *game, question);
  }
}

void options(Probe& probe) {
  std::vector<std::string> missing;
  for (const char* name : {"Hash", "Threads", "MultiPV", "Move Overhead", "Seed", "Skill Level", "UCI_ShowWDL",
                           "UCI_Variant", "VariantPath", "Evaluator", "EvalFile", "Debug Log File"}) {
    if (probe.client().option(name) == nullptr) missing.emplace_back(name);
  }
  demand(missing.empty(), "it declares no " + join(missing, ", "));
}

void fens(Probe& probe) { probe.play_games(probe.catalogue().standard(), few_nodes(), false, /*from_fen=*/true); }

void variants(Probe& probe) {
  probe.play_games(probe.catalogue().at(probe.catalogue().names().at(1)), few_nodes(), false);
}

void ugi(Probe& probe) {
  probe.send("ugi");
  probe.expect("ugiok");
  probe.send("uginewgame");
  const std::unique_ptr<Game> game = start_game(probe);
  probe.send("go p1time 200 p2time 200 p1inc 0 p2inc 0");
  probe.expect_move(*game);
  compare_queries(probe, {"p1turn", "gameover", "result"});
}

void queries(Probe& probe) {
  compare_queries(probe, {"turn", "moves", "history", "history 1", "fen", "fen 1", "fen 2"});
}

void odds(Probe& probe) {
  for (int tokens = 6; tokens < 26; ++tokens) {
    const std::unique_ptr<Game> game = probe.random_game(tokens);
    probe.send_position(*game, std::nullopt);
    for (const std::string& move : game->moves()) compare_query(probe, *game, "odds " + move);
  }
}

void further_moves(Probe& probe) {
  const std::unique_ptr<Game> game = start_game(probe);
  const std::string move = game->moves().at(0);
  game->play(move);
  probe.send("\r\n  moves\t" + move + " \r");
  compare_query(probe, *game, "history");
}

void perft(Probe& probe) {
  std::uint64_t leaves = 0;
  for (const PerftCount& count : start_game(probe)->perft(3, CpuChoice::Auto)) leaves += count.leaves;
  probe.send("go perft 3");
  const std::string count = probe.expect("Nodes searched:");
  demand(count == std::to_string(leaves), "it counted " + quote(count) + ", not " + std::to_string(leaves));
  probe.expect_silence();
}

void limits_and_info(Probe& probe) {
  const std::unique_ptr<Game> game = start_game(probe);
  probe.send("go depth 2");
  probe.expect_move(*game);
  wire::SearchInfo info;
  for (const std::string& line : probe.passed_over()) wire::read_info(line, info);
  demand(info.centipawns.has_value(), "no info line with 'score cp' came before its bestmove");
  for (const std::string& move : {game->moves().front(), game->moves().back()}) {
    probe.send("go nodes 100 searchmoves " + move);
    demand(probe.expect_move(*game) == move, "it did not keep to searchmoves " + move);
  }
}

void infinite(Probe& probe) {
  const std::unique_ptr<Game> game = start_game(probe);
  probe.send("go infinite\nisready");
  probe.expect("readyok");
  probe.expect_silence();
  probe.send("stop");
  probe.expect_move(*game);
  probe.send("go infinite\nquery turn");
  probe.expect_move(*game);
  probe.expect("response");
}

void finished_game(Probe& probe) {
  probe.send_position(*probe.random_game(1000), std::nullopt);
  probe.send("go nodes 10");
  probe.expect("bestmove (none)");
}

void refusals(Probe& probe) {
  const std::unique_ptr<Game> game = start_game(probe);
  for (const char* command : {"frobnicate", "setoption name Hash value -1", "position startpos moves a1a1"}) {
    probe.send(command);
    probe.expect("info string error");
  }
  compare_query(probe, *game, "history");
  probe.send("query weather\ngo nodes 10");
  for (const char* start : {"info string error", "response error", "info string error", "bestmove (none)"})
    probe.expect(start);
}

void never_peeks(Probe& probe) {
  demand(probe.client().option("Seed") != nullptr, "without a Seed its searches cannot be compared");
  for (int tokens = 4; tokens < 10; ++tokens) {
    const std::unique_ptr<Game> game = probe.random_game(tokens);
    const auto search = [&](Game::Reader reader) {
      probe.client().new_game(7);
      probe.send_position(*game, reader);
      probe.send("go nodes 500");
      const std::string move = probe.expect("bestmove");
      wire::SearchInfo info;
      for (const std::string& line : probe.passed_over()) wire::read_info(line, info);
      return std::pair(move, info.centipawns);
    };
    demand(search(game->mover()) == search(std::nullopt), "its search changed when it was told the other set-up");
  }
}

void end_of_input(Probe& probe) {
  start_game(probe);
  probe.send("go infinite");
  const std::string end = probe.client().pipe().finish(2s).value_or("was still running after 2 s");
  demand(end == "exited with status 0", "it " + end);
}

constexpr std::array kFullChecks{
    Check{"the standard options", options, "List each in an option line before uciok."},
    Check{"position fen", fens, "A series and --positions need it. A FEN's fixed pegs may differ from the board's."},
    Check{"UCI_Variant", variants, "--variant needs it, declared in an option line."},
    Check{"UGI", ugi, "cutegames needs ugi, uginewgame, the p1time clocks, and query p1turn, gameover and result."},
    Check{"queries", queries, "Answer each query with one response line."},
    Check{"query odds", odds, "List each outcome in ASCII order, with its chance as a fraction in lowest terms."},
    Check{"moves, and loose spacing", further_moves,
          "moves plays on from the position. Allow CRLF, tabs and empty lines."},
    Check{"go perft", perft, "End with 'Nodes searched: N', and send no bestmove."},
    Check{"go depth, searchmoves and info", limits_and_info, "Send an info line with a score before each bestmove."},
    Check{"go infinite and stop", infinite,
          "Read input while searching: answer isready at once, and hold bestmove until stop or another command."},
    Check{"a finished game", finished_game, "Answer go with 'bestmove (none)'."},
    Check{"refusals", refusals,
          "Send one 'info string error:' line and change nothing. After a refused position, refuse go too."},
    Check{"never peeks", never_peeks, "Search only from the mover's view, and restart from Seed at ucinewgame."},
    Check{"end of input", end_of_input, "Stop any unbounded search, and exit with status 0."},
};

}  // namespace

std::span<const Check> full_checks() { return kFullChecks; }

}  // namespace sette::check
