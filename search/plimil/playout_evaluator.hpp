#pragma once

#include <array>
#include <cstdint>
#include <limits>

#include "engine/plimil/position.hpp"
#include "search/mcts/scores.hpp"
#include "search/mcts/selection.hpp"
#include "search/settings.hpp"
#include "search/util/portable_math.hpp"

namespace sette::plimil {

// Evaluates a leaf by random play, which ignores repetitions: `rollout` plays to the end, and `material` stops after a
// few moves and takes a logistic of the lead in blocks.
class PlayoutEvaluator {
 public:
  using Scores = search::Scores<Position::kSeats>;

  explicit PlayoutEvaluator(const search::EvalConfig& eval) {
    const search::Tunables& tunables = eval.tunables;
    const bool to_the_end = eval.evaluator == search::EvaluatorKind::Rollout;
    moves_ = to_the_end ? std::numeric_limits<int>::max() : tunables.material_moves;
    rule_ = search::UctRule::of(tunables, to_the_end ? tunables.rollout_exploration : tunables.material_exploration);
    for (int lead = -kMaxLead; lead <= kMaxLead; ++lead) {
      const double chance = search::logistic(lead * tunables.material_slope / 1000.0);
      blue_score_[lead + kMaxLead] = static_cast<std::uint32_t>(chance * search::kWinScore);
    }
  }

  [[nodiscard]] const search::UctRule& selection_rule(bool /*own_turn*/) const { return rule_; }

  template <class Cpu>
  SETTE_INLINE Scores evaluate(Position position, Random& random) const {
    for (int left = moves_; left > 0; --left) {
      position.play(position.moves().pick<Cpu>(random), random);
      if (position.over()) return search::final_scores<Position::kSeats>(position.leaders());
    }
    const std::uint32_t blue = blue_score_[position.lead() + kMaxLead];
    return {blue, search::kWinScore - blue};
  }

 private:
  static constexpr int kMaxLead = 2 * kMaxBlocks;

  int moves_ = 0;
  search::UctRule rule_;
  std::array<std::uint32_t, (2 * kMaxLead) + 1> blue_score_{};
};

}  // namespace sette::plimil
