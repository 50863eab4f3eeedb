#pragma once

#include <span>
#include <vector>

#include "search/mcts/concepts.hpp"
#include "search/util/portable_math.hpp"

namespace sette::search {

// The priors of those moves when `state` is the root, where the policy has a temperature of its own.
template <GameState State, PolicyEvaluator<State> Evaluator>
std::vector<float> root_policy(const State& state, std::span<const typename State::Move> moves, Evaluator& evaluator) {
  std::vector<float> priors(moves.size());
  evaluator.template policy<Plain>(state, moves, priors);
  const float temperature = evaluator.selection_rule(true).root_temperature;
  if (temperature == 1) return priors;
  for (float& prior : priors) prior = -fast_log(1 / prior);
  softmax(priors, 1 / temperature);
  return priors;
}

}  // namespace sette::search
