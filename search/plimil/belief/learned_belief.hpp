// The belief that the network's search uses: the uniform one of engine/plimil/belief.hpp, reweighted towards what
// strong players build and do.
#pragma once

#include <memory>
#include <optional>
#include <span>

#include "engine/plimil/belief.hpp"
#include "search/plimil/belief/belief_state.hpp"

namespace sette::plimil {

// It is made of a Belief and a network, and so holds no more secrets than they do.
class LearnedBelief {
 public:
  using State = BeliefState;

  LearnedBelief(const Belief& belief, const BeliefModel& model, CpuChoice cpu = CpuChoice::Auto);

  [[nodiscard]] const State& state() const { return state_; }
  [[nodiscard]] std::span<const std::uint64_t> keys() const { return belief_.keys(); }
  // Nothing, too, once a set-up is judged otherwise, since that changes every score in a tree.
  [[nodiscard]] std::optional<std::span<const Step<Move>>> steps_since(const LearnedBelief& older) const;

 private:
  Belief belief_;
  std::shared_ptr<Posterior> posterior_;  // the states point to it
  State state_;
};

}  // namespace sette::plimil
