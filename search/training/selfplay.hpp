// Training games, made in one process.
#pragma once

#include <atomic>
#include <cstdint>
#include <functional>
#include <memory_resource>
#include <optional>

#include "engine/variants/catalogue.hpp"
#include "search/settings.hpp"
#include "search/training/training_game.hpp"

namespace sette::training {

// An engine that plays as it would in a match: with its own set-ups, all its nodes, no noise and its best move.
struct FixedOpponent {
  search::Settings settings;
  std::int64_t nodes = 0;
};

struct SelfPlayPlan {
  NamedVariant variant;
  search::EvalConfig eval;
  CpuChoice cpu = CpuChoice::Auto;
  std::uint64_t games = 0;  // in all, those of earlier runs included
  std::int64_t nodes = 0;   // for each move
  int threads = 1;
  std::uint64_t seed = 0;
  unsigned random_setups = 0;    // the percentage of set-ups that are dealt, and not chosen
  unsigned series = 0;           // the percentage of games that the next one of their series follows
  unsigned short_searches = 0;   // the percentage of moves that get a fraction of the nodes
  unsigned dealt_games = 0;      // the percentage of games in which every set-up is dealt
  unsigned random_openings = 0;  // the percentage of games that start with a few random moves
  bool best_moves = false;       // with no noise at the root, and none drawn by its visits
  std::optional<FixedOpponent> opponent = std::nullopt;  // it has every seat but one, which is drawn for each game
  std::pmr::memory_resource* memory = std::pmr::new_delete_resource();  // for the trees
};

// Plays the rest of the plan's games, or until `stop` is set. `on_game` is called by one thread at a time.
void play_games(const SelfPlayPlan& plan, std::uint64_t played, const std::atomic<bool>& stop,
                const std::function<void(const TrainingGame&)>& on_game);

}  // namespace sette::training
