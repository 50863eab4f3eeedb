// The transcripts were made by a separate implementation of the rules and the protocol.
// `> text` is sent, `< text` must be the next answer, and `~ pattern` must match the start of it.
#include <doctest/doctest.h>
#include <regex.h>

#include "engine/util/text.hpp"
#include "tests/support/client.hpp"
#include "tests/support/games.hpp"
#include "tests/support/scratch.hpp"

namespace sette::test {
namespace {

const std::string kFolder = SETTE_SOURCE_DIR "/tests/protocol/uci/transcripts";

bool starts_like(const std::string& answer, const std::string& pattern) {
  regex_t compiled;
  REQUIRE(regcomp(&compiled, ('^' + pattern).c_str(), REG_EXTENDED | REG_NOSUB) == 0);
  const bool matches = regexec(&compiled, answer.c_str(), 0, nullptr, 0) == 0;
  regfree(&compiled);
  return matches;
}

void replay(const std::string& name) {
  const std::string transcript = read_file(kFolder + '/' + name);
  Client client;
  int number = 0;
  int answers = 0;
  for (const std::string_view line : split(transcript, '\n')) {
    const std::string text(line.substr(std::min<std::size_t>(2, line.size())));
    ++number;
    if (line.starts_with('>')) {
      client.send(text.find("{dir}") == std::string::npos ? text : with_replaced(text, "{dir}", kFolder));
    } else if (line.starts_with('<') || line.starts_with('~')) {
      const std::string answer = client.answer();
      INFO(name, ":", number, " expects ", text, " but got ", answer);
      REQUIRE((line.starts_with('<') ? answer == text : starts_like(answer, text)));
      ++answers;
    }
  }
  CHECK(answers > 10);
}

TEST_CASE("transcript: the protocol" * doctest::test_suite("threads")) { replay("protocol.txt"); }
TEST_CASE("transcript: whole games") { replay("plimil-games.txt"); }
TEST_CASE("transcript: perft") { replay("plimil-perft.txt"); }
TEST_CASE("transcript: variants") { replay("plimil-variants.txt"); }
TEST_CASE("transcript: views and odds") { replay("plimil-views.txt"); }
TEST_CASE("transcript: Jungle's protocol") { replay("jungle-protocol.txt"); }
TEST_CASE("transcript: Jungle's games") { replay("jungle-games.txt"); }
TEST_CASE("transcript: Jungle's variants") { replay("jungle-variants.txt"); }

}  // namespace
}  // namespace sette::test
