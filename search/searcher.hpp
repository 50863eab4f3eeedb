#pragma once

#include <functional>
#include <memory>
#include <span>
#include <string_view>

#include "engine/game.hpp"
#include "search/job.hpp"
#include "search/pool.hpp"
#include "search/report.hpp"

namespace sette::search {

using OnReport = std::function<void(const Report&)>;

// Chooses set-ups and moves in one game.
class Searcher {
 public:
  virtual ~Searcher() = default;

  // `view` is the mover's, in a game that is not over. Calls `on_report` while it searches, and returns the last word.
  virtual Report choose(const View& view, const Job& job, const OnReport& on_report) = 0;
};

struct BenchPosition {
  std::string_view variant;
  std::string_view moves;
};

// What the search has for one of the games that `engine/` lists.
struct GameSupport {
  std::string_view game;
  std::unique_ptr<Searcher> (*make_searcher)(Pool& pool);
  std::span<const BenchPosition> bench_positions;
};

std::span<const GameSupport> supported_games();

}  // namespace sette::search
