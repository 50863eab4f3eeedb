// The lines that a runner hears from an engine. None is refused: what cannot be understood is passed over.
#include <cmath>

#include "protocol/client/engine_client.hpp"
#include "protocol/wire/line_buffer.hpp"
#include "tests/fuzz/fuzz.hpp"

namespace sette::fuzz {
namespace {

void hear(const std::string& line, wire::Thought& thought) {
  const std::string shown = wire::printable(line);
  require(wire::printable(shown) == shown, "printable text stays as it is");
  wire::read_info(line, thought);
  wire::read_error(line);
  if (const auto variation = wire::read_variation(line)) {
    require(std::isfinite(wire::expected_score(variation->thought.centipawns.value_or(0))), "a score is a number");
  }
  if (const auto option = wire::read_option(line)) accepts([&] { match::check_value(*option, option->preset); });
}

}  // namespace

void try_input(std::string_view input) {
  wire::Thought thought;
  wire::LineBuffer buffer;
  while (!input.empty()) {
    if (const auto line = buffer.next(input)) hear(line->text, thought);
  }
  if (const auto line = buffer.finish()) hear(line->text, thought);
}

}  // namespace sette::fuzz
