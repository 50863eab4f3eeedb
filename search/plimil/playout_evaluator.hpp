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

// Judges a leaf by random play, which ignores repetitions: `rollout` plays to the end, and `material` stops after a
// few moves and takes a logistic of the lead in blocks.
class Playout {
 public:
  using Scores = search::Scores<Position::kSeats>;

  explicit Playout(const search::Judgement& judgement) {
    const search::Tunables& tunables = judgement.tunables;
    const bool to_the_end = judgement.evaluator == search::EvaluatorKind::Rollout;
    moves_ = to_the_end ? std::numeric_limits<int>::max() : tunables.material_moves;
    rule_ = search::UctRule::of(tunables, to_the_end ? tunables.rollout_exploration : tunables.material_exploration);
    for (int lead = -kWidestLead; lead <= kWidestLead; ++lead) {
      const double chance = search::logistic(lead * tunables.material_slope / 1000.0);
      blue_score_[lead + kWidestLead] = static_cast<std::uint32_t>(chance * search::kWinScore);
    }
  }

  [[nodiscard]] const search::UctRule& selection(bool /*own_turn*/) const { return rule_; }

  template <class Cpu>
  SETTE_INLINE Scores evaluate(Position position, Random& random) const {
    for (int left = moves_; left > 0; --left) {
      position.play(position.moves().pick<Cpu>(random), random);
      if (position.over()) return search::final_scores<Position::kSeats>(position.leaders());
    }
    const std::uint32_t blue = blue_score_[position.lead() + kWidestLead];
    return {blue, search::kWinScore - blue};
  }

 private:
  static constexpr int kWidestLead = 2 * kMostBlocks;

  int moves_ = 0;
  search::UctRule rule_;
  std::array<std::uint32_t, (2 * kWidestLead) + 1> blue_score_{};
};

}  // namespace sette::plimil
