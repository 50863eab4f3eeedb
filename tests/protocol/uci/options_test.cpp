#include <doctest/doctest.h>

#include <algorithm>

#include "engine/util/text.hpp"
#include "protocol/uci/options_file.hpp"
#include "tests/support/client.hpp"
#include "tests/support/games.hpp"
#include "tests/support/scratch.hpp"

namespace sette::test {
namespace {

void ignore(std::string_view /*line*/) {}

TEST_CASE("every option takes its own default, and holds no word that clients split on") {
  uci::Engine engine(ignore);
  for (const wire::OptionSpec& spec : engine.options.specs()) {
    CAPTURE(spec.name);
    CHECK_NOTHROW(engine.options.set(spec.name, spec.default_value));
    const std::string text = lower(spec.name + ' ' + spec.default_value + ' ' + join(spec.choices, " "));
    const std::vector<std::string_view> all = words(text);
    for (const char* word : {"name", "type", "default", "min", "max", "var"}) CHECK(std::ranges::count(all, word) == 0);
  }
  CHECK(engine.player.settings().eval == search::EvalConfig{});
}

TEST_CASE("every tunable is an option, and the engine plays at both ends of its range") {
  for (const search::TunableSpec& tunable : search::kTunableSpecs) {
    for (const int value : {tunable.min, tunable.max}) {
      Client client;
      client.send("setoption name " + std::string(tunable.name) + " value " + std::to_string(value));
      CHECK(client.ask("position startpos moves ? ?\ngo nodes 500 wtime 100000").starts_with("bestmove "));
      uci::Engine engine(ignore);
      engine.options.set(tunable.name, std::to_string(value));
      CHECK(engine.player.settings().eval.tunables.*tunable.member == value);
    }
  }
}

TEST_CASE("a variant and its file may be given in either order") {
  const Scratch scratch;
  const std::string load =
      "setoption name VariantPath value " + scratch.file("my  boards.ini", "[east:plimil]\nfacing=e");
  Client client;
  CHECK_HOLDS(client.ask("setoption name UCI_Variant value East"), "unknown variant 'East'");
  SUBCASE("a variant that was refused as unknown is chosen once its file is loaded") {
    CHECK_HOLDS(client.ask(load + "\nquery fen"), " b e 0 0");
    CHECK_HOLDS(join(client.lines_until("uci", "uciok"), "\n"), "default plimil var plimil var plimil10");
    CHECK_HOLDS(join(client.lines_until("uci", "uciok"), "\n"), " var east\n");
  }
  SUBCASE("a variant that was refused as unknown is forgotten after a later choice") {
    CHECK_HOLDS(client.ask("setoption name UCI_Variant value plimil\n" + load + "\nquery fen"), " b ne 0 0");
  }
}

TEST_CASE("a variant file resets the position only if it changes the variant in play") {
  const Scratch scratch;
  const auto load = [&](const std::string& text) {
    return "setoption name VariantPath value " + scratch.file("v.ini", text);
  };
  Client client;
  client.send("position startpos moves ?");
  CHECK(client.ask(load("[other:plimil]") + "\nquery history") == "response ?");
  CHECK_HOLDS(client.ask(load("[bad:plimil]\nown = 1")), "v.ini': section [bad]: key 'own'");
  CHECK_HOLDS(client.ask("setoption name UCI_Variant value other\nquery fen"), " b ne 0 0");
  CHECK_HOLDS(client.ask(load("[other:plimil]\nfacing = s") + "\nquery fen"), " b s 0 0");
}

TEST_CASE("the debug log holds both directions") {
  const Scratch scratch;
  Client client;
  client.ask("setoption name Debug Log File value " + scratch.path("log") + "\nisready");
  client.ask("query {}");
  client.lines_until("setoption name Debug Log File\nisready", "readyok");
  client.ask("query turn");
  const std::string log = read_file(scratch.path("log"));
  CHECK_HOLDS(log, " > query {}\n");
  CHECK_HOLDS(log, " < response error\n");
  CHECK(log.find("turn") == std::string::npos);
}

TEST_CASE("an options file is read as people save it") {
  const Scratch scratch;
  const std::string variants = scratch.file("a#1.ini", "[east:plimil]\nfacing=e");
  uci::Engine engine(ignore);
  apply_options_file(engine.options, scratch.file("options",
                                                  "\xEF\xBB\xBF# mine\r\nuci_variant = east\r\n\r\n"
                                                  "skill  level=7 ; weak\r\nEvaluator = \"Rollout\"\r\nVariantPath = " +
                                                      variants));
  CHECK(engine.player.settings().skill_level == 7);
  CHECK(engine.player.settings().eval.evaluator == search::EvaluatorKind::Rollout);
  CHECK_HOLDS(engine.position.game().fen({}), " b e 0 0");

  const auto fault = [&](const char* text) {
    return refusal([&] { apply_options_file(engine.options, scratch.file("bad", text)); });
  };
  CHECK_HOLDS(fault("Hash = 1\nThreads = none"), "bad': line 2: option Threads: 'none'");
  CHECK_HOLDS(fault("Hash 1"), "bad': line 1: 'Hash 1' is not name = value");
}

}  // namespace
}  // namespace sette::test
