#include <algorithm>
#include <array>
#include <stdexcept>

#include "engine/plimil/rules.hpp"
#include "search/plimil/bench_positions.hpp"
#include "search/plimil/judge.hpp"
#include "search/plimil/searcher.hpp"
#include "search/plimil/teacher.hpp"
#include "search/searcher.hpp"

namespace sette::search {

std::span<const GameSupport> supported_games() {
  static const std::array kGames{
      GameSupport{plimil::kGameName, plimil::make_searcher, plimil::kBenchPositions, plimil::kFeaturesName,
                  plimil::kShape, plimil::built_in_network(), plimil::teach},
  };
  return kGames;
}

const GameSupport& support_for(std::string_view game) {
  const std::span<const GameSupport> games = supported_games();
  const auto support = std::ranges::find(games, game, &GameSupport::game);
  if (support == games.end()) throw std::logic_error("there is no searcher for " + std::string(game));
  return *support;
}

}  // namespace sette::search
