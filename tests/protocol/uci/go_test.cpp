#include <doctest/doctest.h>

#include <set>

#include "engine/util/text.hpp"
#include "tests/support/client.hpp"
#include "tests/support/games.hpp"

namespace sette::test {
namespace {

const std::string kStart = "position startpos moves " + kSetups + '\n';

bool is_move(const std::string& answer) { return answer.starts_with("bestmove ") && answer != "bestmove (none)"; }

TEST_SUITE("threads") {
  TEST_CASE("isready is answered during a search without ending it") {
    Client client;
    CHECK(client.ask(kStart + "go movetime 3600000\nisready") == "readyok");
    CHECK(is_move(client.ask("stop")));
    CHECK(client.ask("go\nisready\ndebug on\nponderhit\n\nisready") == "readyok");
    CHECK(client.answer() == "readyok");
    CHECK(is_move(client.ask("stop\nisready")));
    CHECK(client.answer() == "readyok");
  }

  TEST_CASE("isready waits behind other commands, and a stop does not reach a later go") {
    Client client;
    CHECK(is_move(client.ask(kStart + "go nodes 20000\nquery turn\nisready")));
    CHECK(client.answer() == "response 1");
    CHECK(client.answer() == "readyok");
    const std::vector<std::string> lines = client.lines_until("stop\ngo nodes 5000", "bestmove");
    CHECK(field(lines.at(lines.size() - 2), "nodes") == "5000");
  }

  TEST_CASE("under infinite even a set-up is held, and info keeps coming") {
    Client client;
    client.send("go infinite");
    CHECK(client.line().starts_with("info depth 1 "));
    CHECK(client.line().starts_with("info depth 1 "));
    CHECK(is_move(client.ask("stop")));
  }

  TEST_CASE("a long search reports while its threads work") {
    Client client;
    client.send(kStart + "setoption name Threads value 3\nsetoption name Hash value 1\ngo infinite");
    const std::uint64_t first = std::stoull(field(client.line(), "nodes"));
    CHECK(std::stoull(field(client.line(), "nodes")) > first);
    CHECK(is_move(client.ask("stop")));
  }

  TEST_CASE("after quit every earlier go gets its bestmove, and no further line is read") {
    Client client;
    CHECK(is_move(client.ask(kStart + "go movetime 3600000\ngo infinite\nquit\nisready")));
    CHECK(is_move(client.answer()));
    CHECK(client.answer() == "(ended)");
  }

  TEST_CASE("at the end of input a bounded search finishes and an unbounded one stops") {
    Client client;
    client.send_bytes(kStart + "go nodes 30000\ngo infinite");
    client.close_input();
    const std::vector<std::string> lines = client.lines_until("", "bestmove");
    CHECK(field(lines.at(lines.size() - 2), "nodes") == "30000");
    CHECK(is_move(client.answer()));
    CHECK(client.answer() == "(ended)");
  }
}

TEST_CASE("MultiPV gives a line for each move, the best first") {
  Client client;
  client.send(kStart + "setoption name MultiPV value 500\nsetoption name UCI_ShowWDL value TRUE");
  const std::vector<std::string> lines = client.lines_until("go nodes 5", "bestmove");
  REQUIRE(lines.size() == 16);
  std::set<std::string> moves;
  for (std::size_t i = 0; i < 15; ++i) {
    CHECK(field(lines[i], "multipv") == std::to_string(i + 1));
    CHECK_HOLDS(lines[i], " wdl ");
    moves.insert(field(lines[i], "pv"));
  }
  CHECK(moves.size() == 15);
  CHECK(lines.back() == "bestmove " + field(lines[0], "pv").substr(0, 4));
}

TEST_CASE("go keeps each of its limits") {
  Client client;
  const auto last_info = [&](const std::string& go) { return *(client.lines_until(go, "bestmove").end() - 2); };
  client.send(kStart);
  const int depth = std::stoi(field(last_info("go depth 3"), "depth"));
  CHECK((depth == 3 || depth == 4));  // it is a mean, which is looked at between batches
  CHECK(field(last_info("go nodes 777"), "nodes") == "777");
  CHECK(field(last_info("go nodes 0"), "nodes") == "1");
  CHECK(field(last_info("go nodes 500 searchmoves A4C6 a4c6"), "pv") == "a4c6:sB");
  CHECK(field(last_info("setoption name Skill Level value 0\ngo nodes 777"), "nodes") == "1");
}

TEST_CASE("a finished game gets no move and no info") {
  Client client;
  Random random(14);
  client.send("position startpos moves " + join(random_game("plimil", 400, random)->history({}), " "));
  CHECK(client.lines_until("go nodes 10", "bestmove") == std::vector<std::string>{"bestmove (none)"});
  CHECK(client.lines_until("go perft 2", "Nodes") == std::vector<std::string>{"Nodes searched: 0"});
}

TEST_CASE("perft lists each move") {
  Client client;
  const std::vector<std::string> lines = client.lines_until(kStart + "go perft 1", "Nodes");
  CHECK(lines.front() == "a4c6: 1");
  CHECK(lines.back() == "Nodes searched: 15");
  CHECK(client.lines_until("go perft 0", "Nodes") == std::vector<std::string>{"Nodes searched: 1"});
  const std::string fast = client.ask("go perft 4");
  CHECK(client.ask("setoption name CPU value plain\ngo perft 4") == fast);
}

TEST_CASE("position and query between searches leave the tree alone") {
  const auto second_search = [](const std::string& between) {
    Client client;
    client.lines_until("setoption name Seed value 3\n" + kStart + "go nodes 5000", "bestmove");
    const std::string info = *(client.lines_until(between + kStart + "go nodes 5000", "bestmove").end() - 2);
    return field(info, "cp") + info.substr(info.find(" pv "));
  };
  CHECK(second_search("position startpos\nquery fen\nposition startpos moves ? ?\nquery moves\n") == second_search(""));
}

}  // namespace
}  // namespace sette::test
