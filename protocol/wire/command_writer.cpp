#include "protocol/wire/command_writer.hpp"

#include <algorithm>

namespace sette::wire {
namespace {

void append_list(std::string& line, std::string_view keyword, const std::vector<std::string>& items) {
  if (!items.empty()) line.append(" ").append(keyword);
  for (const std::string& item : items) line.append(" ").append(item);
}

void append_number(std::string& line, std::string_view keyword, const std::optional<std::int64_t>& value) {
  if (value) line.append(" ").append(keyword).append(" ").append(std::to_string(*value));
}

}  // namespace

std::string write_setoption(const SetOption& option) {
  return "setoption name " + option.name + " value " + (option.value.empty() ? "<empty>" : option.value);
}

std::string write_seed(std::uint64_t seed, std::int64_t min, std::int64_t max) {
  const std::int64_t first = std::max<std::int64_t>(min, 1);
  const std::uint64_t count = static_cast<std::uint64_t>(std::max(max, first) - first) + 1;
  return std::to_string(first + static_cast<std::int64_t>(seed % count));
}

std::string write_position(const Position& position) {
  std::string line = position.fen ? "position fen " + *position.fen : "position startpos";
  append_list(line, "moves", position.moves);
  return line;
}

std::string write_go(const Go& go) {
  constexpr std::array<std::string_view, kMaxSeats> kTimes{"wtime", "btime", "p3time", "p4time"};
  constexpr std::array<std::string_view, kMaxSeats> kIncrements{"winc", "binc", "p3inc", "p4inc"};
  std::string line = go.infinite ? "go infinite" : "go";
  for (std::size_t seat = 0; seat < kMaxSeats; ++seat) append_number(line, kTimes[seat], go.times[seat]);
  for (std::size_t seat = 0; seat < kMaxSeats; ++seat) append_number(line, kIncrements[seat], go.increments[seat]);
  append_number(line, "movestogo", go.moves_to_go);
  append_number(line, "movetime", go.move_time);
  append_number(line, "nodes", go.nodes);
  append_number(line, "depth", go.depth);
  append_number(line, "mate", go.mate);
  append_list(line, "searchmoves", go.search_moves);
  return line;
}

}  // namespace sette::wire
