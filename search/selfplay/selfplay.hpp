// Training games, made in one process with a player for each seat.
#pragma once

#include <atomic>
#include <cstdint>
#include <functional>

#include "search/selfplay/data_file.hpp"
#include "search/settings.hpp"

namespace sette::selfplay {

struct Plan {
  NamedVariant variant;
  search::Judgement judgement;
  CpuChoice cpu = CpuChoice::Auto;
  std::uint64_t games = 0;  // that the file should hold in the end
  std::int64_t nodes = 0;   // for each move
  int threads = 1;
  std::uint64_t seed = 0;
  unsigned random_setups = 0;  // the percentage of set-ups that are dealt, and not chosen
  unsigned series = 0;         // the percentage of games that the next one of their series follows
};

// Plays until the file is full or `stop` is set. `on_game` is told the file's count, by one thread at a time.
void fill(DataWriter& file, const Plan& plan, const std::atomic<bool>& stop,
          const std::function<void(std::uint64_t)>& on_game);

}  // namespace sette::selfplay
