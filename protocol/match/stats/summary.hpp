// Results for people and for scripts.
#pragma once

#include <cstdint>
#include <optional>
#include <string>

#include "protocol/match/stats/sequential_test.hpp"
#include "protocol/match/stats/standings.hpp"

namespace sette::match {

struct Summary {
  Standings standings;
  std::optional<TestState> test;
  std::uint64_t identical_games = 0;
};

enum class Style : std::uint8_t { Text, JsonLine };

// Whole lines.
std::string write_summary(const Summary& summary, Style style);
std::string write_summary(const Pentanomial& counts, const std::optional<TestState>& test, Style style);

// Part of one line, for a match in progress.
std::string write_brief(const Summary& summary);

}  // namespace sette::match
