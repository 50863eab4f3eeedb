#include <array>

#include "engine/plimil/rules.hpp"
#include "search/plimil/bench_positions.hpp"
#include "search/plimil/searcher.hpp"
#include "search/searcher.hpp"

namespace sette::search {

std::span<const GameSupport> supported_games() {
  static constexpr std::array kGames{
      GameSupport{plimil::kGameName, plimil::make_searcher, plimil::kBenchPositions},
  };
  return kGames;
}

}  // namespace sette::search
