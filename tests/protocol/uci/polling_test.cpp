#include <doctest/doctest.h>

#include "protocol/uci/serve.hpp"
#include "tests/support/games.hpp"

namespace sette::test {
namespace {

// Serves `first`, and `next` once the engine has reported a search. The input then ends.
std::vector<std::string> polled_answers(const std::string& first, const std::string& next) {
  std::vector<std::string> lines;
  bool has_reported = false;
  uci::Engine engine([&](std::string_view line) {
    has_reported = has_reported || line.starts_with("info depth");
    if (!line.starts_with("info")) lines.emplace_back(line.substr(0, line.find(' ')));
  });
  int sent = 0;
  uci::serve_by_polling(engine, [&](Milliseconds) -> std::optional<std::string_view> {
    if (sent == 2) return std::nullopt;
    if (sent == 1 && !has_reported) return "";
    return sent++ == 0 ? first : next;
  });
  return lines;
}

TEST_CASE("with one thread that polls, isready and stop reach a search and a held set-up") {
  const std::vector<std::string> expected{"readyok", "bestmove", "response"};
  CHECK(polled_answers("position startpos moves " + kSetups + "\ngo movetime 3600000\n",
                       "isready\nstop\nquery turn\n") == expected);
  CHECK(polled_answers("go infinite\n", "isready\nstop\nquery turn\n") == expected);
}

TEST_CASE("with one thread that polls, the end of input stops an unbounded search and completes the last line") {
  CHECK(polled_answers("position startpos moves " + kSetups + "\ngo infinite\n", "query turn") ==
        std::vector<std::string>{"bestmove", "response"});
}

}  // namespace
}  // namespace sette::test
