#include "search/player.hpp"

#include "search/network/registry.hpp"

namespace sette::search {

Player::Player(std::size_t hash_mebibytes, std::pmr::memory_resource& memory)
    : memory_(&memory), pool_(std::make_unique<NodePool>(hash_mebibytes, memory)) {
  set_seed(0);
  built_in_networks();  // read now, and not on the first move's clock
}

void Player::set_hash(std::size_t mebibytes) {
  auto pool = std::make_unique<NodePool>(mebibytes, *memory_);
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
  const Settings settings = settings_for(view);
  const Skill skill = support_for(view.game()).skill_levels.at(settings.skill_level);
  const SearchRequest request{limits, settings, search_seeds_.next(), stop, skill, poll_ ? &poll_ : nullptr};
  return searcher_for(view.game(), settings.eval.evaluator).choose(view, request, on_report);
}

void Player::ponder(const View& view, const std::atomic<bool>& stop) {
  Limits limits;
  limits.nodes = 20'000'000;  // an engine is not told that a game has ended, and should not work on for ever
  const Settings settings = settings_for(view);
  const SearchRequest request{limits, settings, search_seeds_.next(), stop, {}, poll_ ? &poll_ : nullptr};
  searcher_for(view.game(), settings.eval.evaluator).ponder(request);
}

std::vector<MoveStats> Player::root_stats() { return searcher_ ? searcher_->root_stats() : std::vector<MoveStats>{}; }

StaticEvaluation Player::evaluate(const View& view) {
  const Settings settings = settings_for(view);
  return searcher_for(view.game(), settings.eval.evaluator).evaluate(view, settings);
}

Settings Player::settings_for(const View& view) const {
  Settings settings = settings_;
  settings.eval.network = network_for(view, settings_.eval.network);
  return settings;
}

bool Player::lacks_network_for(const View& view) const {
  const EvalConfig& eval = settings_.eval;
  return eval.evaluator == EvaluatorKind::Network && !trained_for(*network_for(view, eval.network), view);
}

Searcher& Player::searcher_for(std::string_view game, EvaluatorKind evaluator) {
  if (searcher_ && game_ == game && evaluator_ == evaluator) return *searcher_;
  searcher_ = support_for(game).make_searcher(*pool_, evaluator);
  game_ = game;
  evaluator_ = evaluator;
  return *searcher_;
}

}  // namespace sette::search
