#include "protocol/referee/pgn/search_comment.hpp"

#include <cmath>

#include "engine/util/text.hpp"
#include "protocol/wire/format.hpp"

namespace sette::pgn {
namespace {

std::optional<double> modest_number(std::string_view text) {
  const std::optional<double> number = parse_real(text.substr(text.starts_with('+') ? 1 : 0));
  return number && std::abs(*number) < 1e12 ? number : std::nullopt;
}

void read_part(std::string_view part, referee::Turn& turn) {
  if (part.starts_with("n=")) {
    turn.info.nodes = parse_number<std::int64_t>(part.substr(2));
  } else if (part.ends_with('s')) {
    turn.seconds = modest_number(part.substr(0, part.size() - 1));
  } else {
    const std::vector<std::string_view> fields = split(part, '/');
    if (const auto score = modest_number(fields.front())) turn.info.centipawns = std::llround(100 * *score);
    if (fields.size() > 1) turn.info.depth = parse_number<std::int64_t>(fields[1]);
  }
}

}  // namespace

std::string write_search_comment(const referee::Turn& turn) {
  const auto& [centipawns, depth, nodes] = turn.info;
  std::string text;
  if (centipawns) text = wire::formatted("{:+.2f}", static_cast<double>(*centipawns) / 100);
  if (depth) text += wire::formatted("/{}", *depth);
  if (turn.seconds) text += wire::formatted("{}{:.3f}s", text.empty() ? "" : " ", *turn.seconds);
  if (nodes) text += wire::formatted("{}n={}", text.empty() ? "" : ", ", *nodes);
  return text;
}

bool read_search_comment(std::string_view comment, referee::Turn& turn) {
  referee::Turn read;
  for (const std::string_view part : words(comment, " ,")) read_part(part, read);
  if (comment.empty() || write_search_comment(read) != comment) return false;
  turn.info = read.info;
  turn.seconds = read.seconds;
  return true;
}

}  // namespace sette::pgn
