#include "search/speedtest.hpp"

#include <algorithm>

#include "engine/util/text.hpp"
#include "engine/variants/catalogue.hpp"

namespace sette::search {

Progress median_by_speed(std::vector<Progress> searches) {
  std::ranges::sort(searches, {}, [](const Progress& search) {
    return static_cast<double>(search.simulations) / static_cast<double>(search.elapsed.count() + 1);
  });
  return searches.at(searches.size() / 2);
}

Speedtest speedtest(Player& player, Milliseconds total) {
  const Catalogue catalogue;
  const std::unique_ptr<Game> game = catalogue.at(speedtest_game().variant).rules->start();
  std::vector<std::unique_ptr<View>> views;
  for (const std::string_view token : words(speedtest_game().moves)) {
    if (game->phase() == Phase::Move) views.push_back(game->view(game->mover()));
    game->play(token);
  }
  Limits limits;
  limits.move_time = total / views.size();
  const std::atomic<bool> never = false;
  Speedtest result;
  std::vector<Progress> searches;
  for (const std::unique_ptr<View>& view : views) {
    const Progress progress = player.choose(*view, limits, never, [](const Report&) {}).progress;
    ++result.positions;
    result.simulations += progress.simulations;
    result.elapsed += progress.elapsed;
    searches.push_back(progress);
  }
  result.median = median_by_speed(searches);
  return result;
}

}  // namespace sette::search
