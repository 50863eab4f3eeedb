#include "search/training/selfplay.hpp"

#include <cmath>
#include <exception>
#include <mutex>
#include <vector>

#include "search/player.hpp"
#include "search/util/parallel.hpp"

namespace sette::training {
namespace {

using search::PlayedTurn;
using search::Report;

// One thread's games.
class SelfPlayWorker {
 public:
  SelfPlayWorker(const SelfPlayPlan& plan, std::uint64_t seed) : plan_(plan), random_(seed) {
    constexpr std::size_t kHash = 8;
    // With no secrets to keep, one player serves every seat, and its caches spare most of their work.
    const Variant& variant = *plan.variant.rules;
    for (Seat count = search::support_for(variant).belief ? variant.start()->seats() : 1; count > 0; --count) {
      search::Settings& settings = players_.emplace_back(kHash, *plan.memory).settings();
      settings.eval = plan.eval;
      settings.cpu = plan.cpu;
    }
    if (plan.opponent) opponent_.emplace(kHash, *plan.memory).settings() = plan.opponent->settings;
  }

  TrainingGame play(const std::atomic<bool>& stop) {
    const Variant& variant = *plan_.variant.rules;
    TrainingGame played{{std::exchange(next_fen_, {}), {}, {}}, {}};
    const std::unique_ptr<Game> game = played.start_in(variant);
    for (search::Player& player : players_) start_game(player);
    if (opponent_) {
      start_game(*opponent_);
      played.learner = static_cast<Seat>(random_.below(game->seats()));
    }
    constexpr unsigned kLongestOpening = 8;
    random_moves_left_ = happens(plan_.random_openings) ? 1 + random_.below(kLongestOpening) : 0;
    last_score_ = 0.5F;
    all_dealt_ = happens(plan_.dealt_games);
    while (game->phase() != Phase::Over) {
      if (opponent_ && plan_.opponent && game->mover() != played.learner && game->phase() != Phase::Roll) {
        played.turns.push_back(play_best(*opponent_, plan_.opponent->nodes, *game, stop));
      } else {
        played.turns.push_back(play_turn(*game, played.turns.size(), stop));
      }
    }
    played.leaders = game->leaders();
    if (variant.has_series() && random_.below(100) < plan_.series) next_fen_ = game->next_in_series();
    return played;
  }

 private:
  void start_game(search::Player& player) {
    player.set_seed(random_.next() | 1U);
    player.new_game();
  }

  static PlayedTurn play_best(search::Player& player, std::int64_t nodes, Game& game, const std::atomic<bool>& stop) {
    const Seat mover = game.mover();
    search::Limits limits;
    limits.nodes = nodes;
    Report report = player.choose(*game.view(mover), limits, stop, [](const Report&) {});
    return {game.play(report.best_move), mover, static_cast<float>(report.lines.at(0).score),
            std::move(report.choices)};
  }

  // It draws no number for 0, so that a seed's games do not depend on the settings that are off.
  bool happens(unsigned percent) { return percent > 0 && random_.below(100) < percent; }

  bool is_left_to_chance(Phase phase) {
    if (phase == Phase::SetUp) return all_dealt_ || random_.below(100) < plan_.random_setups;
    if (phase == Phase::Roll) return true;
    if (random_moves_left_ == 0) return false;
    --random_moves_left_;
    return true;
  }

  // Playout cap randomization, as in KataGo: short searches give the value many games, and long ones teach the policy.
  // A game that is all but decided, or that drags on, has little left to teach.
  bool is_short(std::size_t number) {
    constexpr float kDecided = 0.46F;
    constexpr std::size_t kLongGame = 120;
    if (plan_.short_searches == 0) return false;
    return std::abs(last_score_ - 0.5F) > kDecided || number > kLongGame || happens(plan_.short_searches);
  }

  Report search_turn(const Game& game, bool short_search, const std::atomic<bool>& stop) {
    constexpr std::int64_t kShortFraction = 8;
    constexpr float kRootNoise = 0.2F;
    search::Player& player = players_[game.mover() % players_.size()];
    player.settings().root_noise = short_search || plan_.best_moves ? 0 : kRootNoise;
    search::Limits limits;
    limits.nodes = short_search ? 1 + ((plan_.nodes - 1) / kShortFraction) : plan_.nodes;
    return player.choose(*game.view(game.mover()), limits, stop, [](const Report&) {});
  }

  PlayedTurn play_turn(Game& game, std::size_t number, const std::atomic<bool>& stop) {
    constexpr std::size_t kVariedTurns = 8;
    const Seat mover = game.mover();
    if (is_left_to_chance(game.phase())) return {game.play(game.random_choice(random_)), mover, 0, {}};
    Report report = search_turn(game, is_short(number), stop);
    const bool varied = number < kVariedTurns && !plan_.best_moves;
    const std::string token = game.play(varied ? drawn_by_visits(report) : report.best_move);
    last_score_ = static_cast<float>(report.lines.at(0).score);
    return {token, mover, last_score_, std::move(report.choices)};
  }

  // By the square of the visits, so that a move which only noise had tried is seldom played.
  const std::string& drawn_by_visits(const Report& report) {
    const std::string* drawn = &report.best_move;
    float total = 0;
    for (const auto& [move, visits] : report.choices) {
      const float weight = static_cast<float>(visits) * static_cast<float>(visits);
      total += weight;
      if (random_.fraction() * total < weight) drawn = &move;
    }
    return *drawn;
  }

  const SelfPlayPlan& plan_;
  Random random_;
  unsigned random_moves_left_ = 0;
  float last_score_ = 0;
  bool all_dealt_ = false;
  std::vector<search::Player> players_;
  std::optional<search::Player> opponent_;
  std::string next_fen_;
};

}  // namespace

void play_games(const SelfPlayPlan& plan, std::uint64_t played, const std::atomic<bool>& stop,
                const std::function<void(const TrainingGame&)>& on_game) {
  const std::uint64_t seed = mix64(plan.seed) + mix64(~played);  // a resumed run must not repeat its games
  std::atomic<std::uint64_t> begun = played;
  std::mutex mutex;
  std::exception_ptr failure;
  search::run_in_parallel(plan.threads, [&](int thread_id) {
    try {
      for (SelfPlayWorker worker(plan, mix64(seed + static_cast<std::uint64_t>(thread_id))); begun++ < plan.games;) {
        const TrainingGame game = worker.play(stop);
        const std::scoped_lock lock(mutex);
        if (stop || failure) return;
        on_game(game);
      }
    } catch (const std::exception&) {
      const std::scoped_lock lock(mutex);
      failure = std::current_exception();
    }
  });
  if (failure) std::rethrow_exception(failure);
}

}  // namespace sette::training
