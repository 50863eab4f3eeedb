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

inline constexpr search::Shape kShape{kPlanes * search::kPlaneBits, Position::kSeats, MoveFeatureEncoder::kFeatures,
                                      BeliefFeatureEncoder::kFeatures};

// The value and the policy of a network, which must outlive it.
class NetworkEvaluator {
 public:
  using Scores = search::Scores<Position::kSeats>;

  NetworkEvaluator(const search::Network& network, const search::Tunables& tunables)
      : network_(&network),
        accumulators_(Position::kSeats * kOrientations, search::Accumulator<kPlanes>(network)),
        rules_{search::PuctRule::of(tunables, false), search::PuctRule::of(tunables, true)},
        inverse_temperature_(1 / search::thousandths(tunables.prior_temperature)) {}

  [[nodiscard]] const search::PuctRule& selection_rule(bool own_turn) const { return rules_[own_turn ? 1 : 0]; }

  // The log-odds of the mover's score.
  template <class Cpu>
  SETTE_INLINE float value_logit(const Position& position) {
    return Cpu::enter([&] {
      const auto& accumulator = accumulate<Cpu>(position, OrientedBoard::of<Cpu>(position));
      const auto units = accumulator.template head<Cpu, search::kValueWidth>(network_->value_head);
      const auto of = [&](std::uint16_t seat) { return search::logit<Cpu>(network_->value, units, std::array{seat}); };
      return of(0) - of(1);
    });
  }

  template <class Cpu>
  SETTE_INLINE Scores evaluate(const BeliefState& state, Random& /*random*/) {
    const float share = 1 / (1 + search::fast_exp(-value_logit<Cpu>(state.position())));
    Scores scores;
    scores[state.mover()] = static_cast<std::uint32_t>(share * search::kWinScore);
    scores[1 - state.mover()] = search::kWinScore - scores[state.mover()];
    return scores;
  }

  template <class Cpu>
  SETTE_INLINE void policy(const BeliefState& state, std::span<const Move> moves, std::span<float> priors) {
    const Position& position = state.position();
    Cpu::enter([&] {
      const OrientedBoard board = OrientedBoard::of<Cpu>(position);
      const auto units =
          accumulate<Cpu>(position, board).template head<Cpu, search::kPolicyWidth>(network_->policy_head);
      const MoveFeatureEncoder encoder(board);
      for (std::size_t i = 0; i < moves.size(); ++i) {
        priors[i] = search::logit<Cpu>(network_->policy, units, encoder.describe(moves[i]));
      }
      search::softmax(priors, inverse_temperature_);
    });
  }

 private:
  // Turning the board or changing the side to move changes most inputs, so each has its own accumulator. The last
  // position that one saw lies a few moves away in the tree, so few of its inputs differ.
  template <class Cpu>
  SETTE_INLINE const search::Accumulator<kPlanes>& accumulate(const Position& position, const OrientedBoard& board) {
    auto& accumulator = accumulators_[(position.mover() * kOrientations) + board.orientation];
    Cpu::enter([&] { accumulator.move_to<Cpu>(inputs_of(position, board)); });
    return accumulator;
  }

  const search::Network* network_;
  std::vector<search::Accumulator<kPlanes>> accumulators_;
  std::array<search::PuctRule, 2> rules_;
  float inverse_temperature_;
};

}  // namespace sette::plimil
