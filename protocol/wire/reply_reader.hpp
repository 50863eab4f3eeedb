// Reads the lines of an engine that may be anybody's: what cannot be understood is passed over, never refused.
#pragma once

#include <cstdint>
#include <map>
#include <optional>
#include <string>
#include <string_view>
#include <vector>

#include "protocol/wire/replies.hpp"

namespace sette::wire {

// What an engine has said of its best line.
struct SearchInfo {
  std::optional<std::int64_t> centipawns;
  std::optional<std::int64_t> depth;
  std::optional<std::int64_t> nodes;
};

// One of the lines of an analysis.
struct Variation {
  std::int64_t rank = 1;
  SearchInfo info;
  std::vector<std::string> moves;
  std::optional<std::int64_t> mate = std::nullopt;  // as in `score mate`
};

// The latest line of each rank that a search has reported.
class Ranking {
 public:
  void read(std::string_view line);
  // The best first.
  [[nodiscard]] std::vector<Variation> lines() const;

 private:
  std::map<std::int64_t, Variation> latest_;
};

std::optional<OptionSpec> read_option(std::string_view line);
// Takes over the fields that an `info` line gives.
void read_info(std::string_view line, SearchInfo& info);
// Nothing unless it is an `info` line with a score and moves.
std::optional<Variation> read_variation(std::string_view line);
// The cause that an error line gives.
std::optional<std::string> read_error(std::string_view line);

}  // namespace sette::wire
