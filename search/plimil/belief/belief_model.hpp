#pragma once

#include <algorithm>
#include <array>

#include "search/network/forward.hpp"
#include "search/plimil/belief/posterior.hpp"
#include "search/plimil/features/belief_features.hpp"
#include "search/settings.hpp"
#include "search/util/portable_math.hpp"

namespace sette::plimil {

// Turns a hidden fact's uniform odds into learned ones. The Posterior weighs what has happened so far, and the
// network's guess table weighs the move that shows the fact.
struct BeliefModel {
  // A move makes at most four draws, and 120^4 is below 2^31, the range of the SystematicSampler.
  static constexpr float kTotalWeight = 120;

  const search::Network* network = nullptr;
  float trust = 0;                       // the learned odds' share; the rest are the uniform ones
  float random_setup_odds = 0;           // before any evidence; 0 unless the network knows of random set-ups
  float self_determinization = 0;        // how far the opponent in the tree lacks the searching seat's secrets
  bool informed_opponent = false;        // whether they choose with their own secrets in mind
  const Posterior* posterior = nullptr;  // none without a belief network
  Colour informed = Colour::Unknown;     // that opponent, once the searching seat is known

  static BeliefModel of(const search::EvalConfig& eval);

  [[nodiscard]] bool needs_posterior() const { return trust > 0 && network->has_belief(); }

  // What is possible stays possible, so a proof holds against any set-up. `weighed` are the uniform ways, after the
  // Posterior.
  template <std::size_t N>
  [[nodiscard]] SETTE_INLINE Weights<N> reweight(const Weights<N>& uniform, std::array<float, N> weighed,
                                                 const BeliefFeatureEncoder& encoder) const {
    float learned_total = 0;
    for (std::size_t i = 0; i < N; ++i) {
      weighed[i] *= search::fast_exp(search::guess_logit(*network, encoder.describe(i)));
      learned_total += weighed[i];
    }
    const float learned_scale = kTotalWeight * trust / learned_total;
    const float uniform_scale = kTotalWeight * (1 - trust) / static_cast<float>(total_of(uniform));
    Weights<N> weights;
    for (std::size_t i = 0; i < N; ++i) {
      const float share = (weighed[i] * learned_scale) + (static_cast<float>(uniform[i]) * uniform_scale);
      weights[i] = static_cast<std::uint8_t>(static_cast<int>(share) + static_cast<int>(uniform[i] > 0));
    }
    return weights;
  }

  // `playing` is in the middle of `move`, where it asks for the fact. The others are from before the move.
  template <std::size_t N>
  [[nodiscard]] SETTE_INLINE Weights<N> odds_of(const HiddenFact& fact, const Weights<N>& uniform, Move move,
                                                const Position& before, const PublicHistory& history,
                                                const Position& playing) const {
    if (trust == 0) return uniform;
    std::array<float, N> weighed;
    std::ranges::copy(uniform, weighed.begin());
    if (posterior != nullptr) {
      const search::FactChances& factors = posterior->factors(index_of(fact, move, playing, history.origins()));
      for (std::size_t i = 0; i < N; ++i) weighed[i] *= factors[option_of(fact, i)];
    }
    const bool random = history.built_at_random(fact.block.builder());
    return reweight(uniform, weighed, BeliefFeatureEncoder(before, history.origins(), random, move, fact));
  }
};

}  // namespace sette::plimil
