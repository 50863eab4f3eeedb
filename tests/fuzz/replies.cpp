// The lines that a runner hears from an engine. None is refused: what cannot be understood is passed over.
#include <cmath>

#include "protocol/client/engine_client.hpp"
#include "protocol/wire/line_buffer.hpp"
#include "tests/fuzz/fuzz.hpp"

namespace sette::fuzz {
namespace {

void hear(const std::string& line, wire::SearchInfo& info) {
  const std::string shown = wire::printable(line);
  require(wire::printable(shown) == shown, "printable text stays as it is");
  wire::read_info(line, info);
  wire::read_error(line);
  if (const auto variation = wire::read_variation(line)) {
    require(std::isfinite(wire::expected_score(variation->info.centipawns.value_or(0))), "a score is a number");
  }
  if (const auto option = wire::read_option(line)) accepts([&] { wire::check_value(*option, option->default_value); });
}

}  // namespace

void try_input(std::string_view input) {
  wire::SearchInfo info;
  wire::LineBuffer buffer;
  while (!input.empty()) {
    if (const auto line = buffer.next(input)) hear(line->text, info);
  }
  if (const auto line = buffer.finish()) hear(line->text, info);
}

}  // namespace sette::fuzz
