#pragma once

#include "search/jungle/afterstate_value.hpp"
#include "search/jungle/turns.hpp"
#include "search/mcts/selection.hpp"

namespace sette::jungle {

// Judges a leaf by random play to the end.
class Rollout {
 public:
  explicit Rollout(const search::Judgement& judgement)
      : rule_(search::UctRule::of(judgement.tunables, judgement.tunables.rollout_exploration)) {}

  [[nodiscard]] const search::UctRule& selection(bool /*own_turn*/) const { return rule_; }

  template <class Cpu>
  static Scores evaluate(const TurnState& state, Random& random) {
    Position position = state.position();
    while (!position.over()) {
      if (position.roll_due()) position.play(roll_at(draw_roll(random)));
      Act chosen;
      unsigned seen = 0;
      position.for_each_act([&](Act act) { chosen = random.below(++seen) == 0 ? act : chosen; });
      position.play(chosen);
    }
    return search::final_scores<kMostSeats>(position.leaders());
  }

 private:
  search::UctRule rule_;
};

}  // namespace sette::jungle
