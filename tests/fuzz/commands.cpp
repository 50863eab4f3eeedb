// The lines that an engine is sent.
#include "protocol/uci/commands.hpp"

#include <algorithm>

#include "engine/util/text.hpp"
#include "tests/fuzz/fuzz.hpp"

namespace sette::fuzz {
namespace {

// Left alone, the fuzzer grows scripts of hundreds of lines, and tries few of them.
constexpr int kMaxLines = 10;

// Those that would touch a file, or rightly take long or take much memory.
bool is_left_out(const std::string& line) {
  const auto holds = [text = lower(line)](std::string_view word) { return text.find(word) != std::string::npos; };
  return std::ranges::any_of(
      std::array{"file", "path", "hash", "threads", "bench", "perft", "steps", "batch", "lookahead"}, holds);
}

// execute() turns every exception into a line, even one that only a fault of ours can throw.
void check_reply(std::string_view reply) {
  require(wire::printable(reply) == reply, "a reply is one line of valid text");
  for (const char* start : {"std::", "vector", "array", "basic_string", "map::", "bad ", "a belief"})
    require(!reply.starts_with(wire::write_error(start)), "an error is one of ours");
}

}  // namespace

void try_input(std::string_view input) {
  int best_moves = 0;
  uci::Engine engine([&](std::string_view reply) {
    check_reply(reply);
    if (reply.starts_with("bestmove ")) ++best_moves;
  });
  for (const char* option : {"Hash", "Seed", "SetupSteps", "BatchSize", "Lookahead"}) engine.options.set(option, "1");
  wire::LineBuffer buffer;
  for (int lines = 0; lines < kMaxLines && !input.empty(); ++lines) {
    const std::optional<wire::Line> line = buffer.next(input);
    if (!line || is_left_out(line->text)) continue;
    best_moves = 0;
    uci::CommandQueue queue([] {});
    queue.post({"stop", false});  // it ends the search as soon as that begins
    uci::execute(*line, engine, queue);
    require(best_moves == (wire::Words(line->text).accept("go") ? 1 : 0), "each go gets one bestmove");
  }
}

}  // namespace sette::fuzz
