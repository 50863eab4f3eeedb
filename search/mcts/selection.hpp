// The two rules by which a node chooses among its edges.
#pragma once

#include <algorithm>
#include <cmath>
#include <cstdint>

#include "search/mcts/scores.hpp"
#include "search/mcts/upper_bound.hpp"
#include "search/tunables.hpp"
#include "search/util/portable_math.hpp"

namespace sette::search {

// Each edge once in random order, then UCT.
struct UctRule {
  float exploration = 0;
  float growth = 0;                  // of exploration with the visits: a logarithm alone can starve a move for ever
  std::uint32_t expand_visits = 1;   // an edge's outcomes get nodes once it has had this many
  std::uint32_t batch_divisor = 16;  // an edge takes at once up to its visits divided by this, and one more

  static UctRule of(const Tunables& tunables, int exploration) {
    return {thousandths(exploration), thousandths(tunables.playout_growth) / 1000,
            static_cast<std::uint32_t>(tunables.playout_expand_visits),
            static_cast<std::uint32_t>(tunables.playout_batch_divisor)};
  }

  [[nodiscard]] UctRule at_root() const { return *this; }

  [[nodiscard]] SETTE_INLINE UctBound bound(std::uint32_t visits) const {
    const auto count = static_cast<float>(visits);
    return {exploration * kWinScore * std::sqrt(fast_log(count) + (growth * count))};
  }
};

// PUCT: exploration goes to the moves with a high prior.
struct PuctRule {
  float exploration = 0;
  float inverse_base = 0;   // exploration grows by log(1 + visits / base), as in AlphaZero
  float fpu_reduction = 0;  // first-play urgency (FPU): an untried move scores this far below the node's mean
  std::uint32_t expand_visits = 1;
  std::uint32_t batch_divisor = 16;
  float confidence_bound = 0;  // see choose_by_lower_bound(); with 0 the most visited move is played
  float variance_weight = 0;   // how far exploration follows the spread of a node's scores; for two seats only
  // Only the move that is played counts at the root, so trying worse ones costs less there.
  float root_exploration = 1;  // a factor of `exploration`
  float root_temperature = 1;  // and one of the policy's temperature

  static PuctRule of(const Tunables& tunables, bool own_turn) {
    const float scale = own_turn ? 1 : static_cast<float>(tunables.opponent_exploration) / 100;
    return {.exploration = thousandths(tunables.exploration) * scale,
            .inverse_base = 1 / static_cast<float>(tunables.exploration_base),
            .fpu_reduction = thousandths(tunables.fpu_reduction),
            .expand_visits = static_cast<std::uint32_t>(tunables.expand_visits),
            .batch_divisor = static_cast<std::uint32_t>(tunables.batch_divisor),
            .confidence_bound = thousandths(tunables.confidence_bound),
            .variance_weight = static_cast<float>(tunables.variance_weight) / 100,
            .root_exploration = static_cast<float>(tunables.root_exploration) / 100,
            .root_temperature = static_cast<float>(tunables.root_temperature) / 100};
  }

  [[nodiscard]] PuctRule at_root() const {
    PuctRule rule = *this;
    rule.exploration *= root_exploration;
    return rule;
  }

  // `total` and `products` are the node's sums, as in a Tally.
  [[nodiscard]] SETTE_INLINE PuctBound bound(std::uint32_t visits, std::int64_t total, float products,
                                             const Prior* priors) const {
    const auto count = static_cast<float>(std::max(visits, 1U));
    const float mean = static_cast<float>(total) / count;
    const float spread = exploration * std::sqrt(count) * (1 + fast_log(1 + (inverse_base * count))) *
                         variance_factor(count, mean / kWinScore, products / kWinScore);
    const float fpu = std::max(mean - (fpu_reduction * kWinScore), 0.0F);
    return {spread * (kWinScore / kWholePrior), fpu, priors};
  }

  // Where the scores agree, as in a quiet or a decided position, small differences between moves are real.
  [[nodiscard]] SETTE_INLINE float variance_factor(float count, float mean, float products) const {
    constexpr float kUsualDeviation = 0.118F;  // each node starts with two imagined scores of this spread
    const float squares = std::max((mean * (1 - mean) * count) - products, 0.0F);
    const float deviation = std::sqrt((squares + (2 * kUsualDeviation * kUsualDeviation)) / (count + 1));
    return 1 - variance_weight + (variance_weight / kUsualDeviation * deviation);
  }
};

}  // namespace sette::search
