#pragma once

#include <span>
#include <vector>

#include "search/jungle/afterstate_value.hpp"
#include "search/jungle/turns.hpp"
#include "search/mcts/selection.hpp"

namespace sette::jungle {

// Evaluates leaves, and gives each turn its prior, by the value of its afterstate: the position before the next roll,
// in which that roll's luck has no part.
class AfterstateEvaluator {
 public:
  explicit AfterstateEvaluator(const search::EvalConfig& eval)
      : afterstate_value_(eval),
        rule_{.exploration = search::thousandths(eval.tunables.jungle_exploration),
              .inverse_base = 1 / static_cast<float>(eval.tunables.jungle_exploration_base),
              .fpu_reduction = search::thousandths(eval.tunables.jungle_fpu_reduction),
              .expand_visits = static_cast<std::uint32_t>(eval.tunables.jungle_expand_visits)},
        inverse_temperature_(1 / (search::thousandths(eval.tunables.jungle_temperature) * search::kWinScore)) {}

  [[nodiscard]] const search::PuctRule& selection_rule(bool /*own_turn*/) const { return rule_; }

  template <class Cpu>
  SETTE_INLINE Scores evaluate(const TurnState& state, Random& /*random*/) {
    Position position = state.position();
    if (state.just_rolled()) position.await_roll();
    return value_of<Cpu>(position);
  }

  template <class Cpu>
  SETTE_INLINE void policy(const TurnState& state, std::span<const Turn> turns, std::span<float> priors) {
    for (std::size_t i = 0; i < turns.size(); ++i) {
      priors[i] = static_cast<float>(value_of<Cpu>(state.after(turns[i]))[state.mover()]);
    }
    search::softmax(priors, inverse_temperature_);
  }

  // Once the dice are rolled, each player in turn does what is best for them until a roll is due again.
  template <class Cpu>
  Scores value_of(const Position& position) {
    return Cpu::enter([&] {
      if (position.over()) return search::final_scores<kMaxSeats>(position.leaders());
      const std::uint64_t key = position.key();
      if (const CacheEntry& entry = cache_[key & (cache_.size() - 1)]; entry.key == key) return entry.scores;
      const Scores scores = position.roll_due() ? afterstate_value_.value<Cpu>(position) : best_result<Cpu>(position);
      store({key, scores});
      return scores;
    });
  }

 private:
  struct CacheEntry {
    std::uint64_t key = 0;
    Scores scores{};
  };

  template <class Cpu>
  [[gnu::noinline]] Scores best_result(const Position& position) {
    Scores best{};
    TurnFinder finder;
    finder.find(position, [&](Turn /*turn*/, const Position& result) {
      const Scores scores = value_of<Cpu>(result);
      if (scores[position.side] >= best[position.side]) best = scores;
    });
    return best;
  }

  // Many rolls share their results. The cache starts small, since most searches in self-play are.
  void store(const CacheEntry& entry) {
    constexpr std::size_t kMaxEntries = 1U << 15;
    if (++stored_ == cache_.size() && cache_.size() < kMaxEntries) cache_.assign(16 * cache_.size(), {});
    cache_[entry.key & (cache_.size() - 1)] = entry;
  }

  AfterstateValue afterstate_value_;
  search::PuctRule rule_;
  float inverse_temperature_;
  std::vector<CacheEntry> cache_ = std::vector<CacheEntry>(128);
  std::size_t stored_ = 0;
};

}  // namespace sette::jungle
