#pragma once

#include <atomic>
#include <cstdint>
#include <functional>
#include <memory>
#include <memory_resource>
#include <string>

#include "engine/random.hpp"
#include "search/searcher.hpp"

namespace sette::search {

// The engine as an object: it owns its settings, memory and random stream, and reports through a callback.
class Player {
 public:
  static constexpr std::size_t kDefaultHash = 64;

  // The tree's one block comes from `memory`, so that a program can give it huge pages.
  explicit Player(std::size_t hash_mebibytes = kDefaultHash,
                  std::pmr::memory_resource& memory = *std::pmr::new_delete_resource());

  [[nodiscard]] Settings& settings() { return settings_; }

  // Forgets the tree. Throws InputError, and changes nothing, if the memory cannot be had.
  void set_hash(std::size_t mebibytes);

  // Restarts the random stream. With 0, every restart draws a fresh seed.
  void set_seed(std::uint64_t seed);

  // For a program with no thread to set `stop`: a search calls this about every millisecond, and it may do so.
  void set_poll(std::function<void()> poll) { poll_ = std::move(poll); }

  // Forgets the tree and restarts the random stream.
  void new_game();

  // `view` is the mover's, in a game that is not over. Another thread may set `stop`.
  Report choose(const View& view, const Limits& limits, const std::atomic<bool>& stop, const OnReport& on_report);

  // Searches on after choose() has searched that view, until it is stopped or has done enough.
  void ponder(const View& view, const std::atomic<bool>& stop);

  // As the Searcher gives them.
  [[nodiscard]] std::vector<MoveStats> root_stats();
  [[nodiscard]] StaticEvaluation evaluate(const View& view);

  // The settings with the network that is to evaluate that view.
  [[nodiscard]] Settings settings_for(const View& view) const;

  // True if a network is to evaluate that view, and neither the settings' one nor the built-in one was trained for it.
  [[nodiscard]] bool lacks_network_for(const View& view) const;

 private:
  Searcher& searcher_for(std::string_view game, EvaluatorKind evaluator);

  Settings settings_;
  std::function<void()> poll_;
  std::uint64_t seed_ = 0;
  // Each search takes one number from this and no more, so that one seat's secrets cannot shift the other's draws.
  Random search_seeds_{0};
  std::pmr::memory_resource* memory_;
  std::unique_ptr<NodePool> pool_;
  std::string game_;
  EvaluatorKind evaluator_{};
  std::unique_ptr<Searcher> searcher_;
};

}  // namespace sette::search
