#pragma once

#include <span>
#include <vector>

#include "search/mcts/scores.hpp"
#include "search/mcts/selection.hpp"
#include "search/network/forward.hpp"
#include "search/plimil/features/inputs.hpp"
#include "search/plimil/features/move_features.hpp"
#include "search/plimil/learned_belief.hpp"
#include "search/tunables.hpp"

namespace sette::plimil {

inline constexpr search::Shape kShape{kPlanes * search::kPlaneBits, Position::kSeats, MoveDescriber::kFeatures,
                                      GuessDescriber::kFeatures};

// Judges positions and ranks moves with a network, which must outlive it.
class Judge {
 public:
  using Scores = search::Scores<Position::kSeats>;

  Judge(const search::Network& network, const search::Tunables& tunables)
      : network_(&network),
        accumulators_(Position::kSeats * kOrientations, search::Accumulator<kPlanes>(network)),
        rules_{search::PriorRule::of(tunables, false), search::PriorRule::of(tunables, true)},
        sharpness_(1 / search::thousandths(tunables.prior_temperature)) {}

  [[nodiscard]] const search::PriorRule& selection(bool own_turn) const { return rules_[own_turn ? 1 : 0]; }

  // The log-odds of the mover's score.
  template <class Cpu>
  SETTE_INLINE float advantage(const Position& position) {
    return Cpu::enter([&] {
      const auto& accumulator = accumulate<Cpu>(position, Survey::of<Cpu>(position));
      const auto units = accumulator.template head<Cpu, search::kValueWidth>(network_->value_head);
      const auto of = [&](std::uint16_t seat) { return search::logit<Cpu>(network_->value, units, std::array{seat}); };
      return of(0) - of(1);
    });
  }

  template <class Cpu>
  SETTE_INLINE Scores evaluate(const GuessedPosition& state, Random& /*random*/) {
    const float share = 1 / (1 + search::rough_exp(-advantage<Cpu>(state.position())));
    Scores scores;
    scores[state.mover()] = static_cast<std::uint32_t>(share * search::kWinScore);
    scores[1 - state.mover()] = search::kWinScore - scores[state.mover()];
    return scores;
  }

  template <class Cpu>
  SETTE_INLINE void rank(const GuessedPosition& state, std::span<const Move> moves, std::span<float> priors) {
    const Position& position = state.position();
    Cpu::enter([&] {
      const Survey survey = Survey::of<Cpu>(position);
      const auto units =
          accumulate<Cpu>(position, survey).template head<Cpu, search::kPolicyWidth>(network_->policy_head);
      const MoveDescriber describer(survey);
      for (std::size_t i = 0; i < moves.size(); ++i) {
        priors[i] = search::logit<Cpu>(network_->policy, units, describer.describe(moves[i]));
      }
      search::softmax(priors, sharpness_);
    });
  }

 private:
  // A turn of the board or of the move changes most inputs, so each has its own accumulator. The last position that
  // one saw lies a few moves away in the tree, so few of its inputs differ.
  template <class Cpu>
  SETTE_INLINE const search::Accumulator<kPlanes>& accumulate(const Position& position, const Survey& survey) {
    auto& accumulator = accumulators_[(position.mover() * kOrientations) + survey.orientation];
    Cpu::enter([&] { accumulator.move_to<Cpu>(inputs_of(position, survey)); });
    return accumulator;
  }

  const search::Network* network_;
  std::vector<search::Accumulator<kPlanes>> accumulators_;
  std::array<search::PriorRule, 2> rules_;
  float sharpness_;
};

}  // namespace sette::plimil
