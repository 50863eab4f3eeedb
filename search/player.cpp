#include "search/player.hpp"

#include <algorithm>
#include <stdexcept>

namespace sette::search {

Player::Player(std::size_t hash_mebibytes) : pool_(std::make_unique<Pool>(hash_mebibytes)) { set_seed(0); }

void Player::set_hash(std::size_t mebibytes) {
  auto pool = std::make_unique<Pool>(mebibytes);
  searcher_.reset();
  pool_ = std::move(pool);
}

void Player::set_seed(std::uint64_t seed) {
  seed_ = seed;
  search_seeds_ = Random(seed != 0 ? seed : fresh_seed());
}

void Player::new_game() {
  searcher_.reset();
  set_seed(seed_);
}

Report Player::choose(const View& view, const Limits& limits, const std::atomic<bool>& stop,
                      const OnReport& on_report) {
  const Job job{limits, settings_, search_seeds_.next(), stop};
  return searcher_for(view.game()).choose(view, job, on_report);
}

Searcher& Player::searcher_for(std::string_view game) {
  if (searcher_ && game_ == game) return *searcher_;
  const std::span<const GameSupport> games = supported_games();
  const auto support = std::ranges::find(games, game, &GameSupport::game);
  if (support == games.end()) throw std::logic_error("there is no searcher for " + std::string(game));
  game_ = game;
  searcher_ = support->make_searcher(*pool_);
  return *searcher_;
}

}  // namespace sette::search
