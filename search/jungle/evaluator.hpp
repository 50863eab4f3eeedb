#pragma once

#include <span>

#include "search/jungle/afterstate_value.hpp"
#include "search/jungle/score_cache.hpp"
#include "search/jungle/turns.hpp"
#include "search/mcts/selection.hpp"

namespace sette::jungle {

// Evaluates leaves, and gives each turn its prior, by the value of its afterstate: the position before the next roll,
// in which that roll's luck has no part. It serves one variant, since a position's key leaves the rules out.
class AfterstateEvaluator {
 public:
  explicit AfterstateEvaluator(const search::Settings& settings)
      : afterstate_value_(settings),
        rule_{.exploration = search::thousandths(settings.eval.tunables.jungle_exploration),
              .inverse_base = 1 / static_cast<float>(settings.eval.tunables.jungle_exploration_base),
              .fpu_reduction = search::thousandths(settings.eval.tunables.jungle_fpu_reduction),
              .expand_visits = static_cast<std::uint32_t>(settings.eval.tunables.jungle_expand_visits),
              .batch_divisor = static_cast<std::uint32_t>(settings.eval.tunables.jungle_batch_divisor)},
        inverse_temperature_(1 / (search::thousandths(settings.eval.tunables.jungle_temperature) * search::kWinScore)) {
  }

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
      ScoreCache& cache = position.roll_due() ? afterstates_ : rolled_;
      if (const Scores* known = cache.find(key)) return *known;
      const Scores scores = position.roll_due() ? afterstate_value_.value(position) : best_result<Cpu>(position);
      cache.store(key, scores);
      return scores;
    });
  }

 private:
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

  AfterstateValue afterstate_value_;
  search::PuctRule rule_;
  float inverse_temperature_;
  ScoreCache afterstates_;  // many rolls share their results
  ScoreCache rolled_;       // each of these took dozens of afterstates, which would soon crowd it out
};

}  // namespace sette::jungle
