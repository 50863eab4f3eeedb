#include "search/plimil/belief/secret_odds.hpp"

#include <algorithm>
#include <optional>

#include "search/util/portable_math.hpp"

namespace sette::plimil {
namespace {

using search::FactChances;

// A hidden fact, and the chance that there is such a fact: a counter may hang on the size of a covered peg.
struct WeightedFact {
  FactChances* chances;
  float weight;
};

// Iterative proportional fitting: scales each option in all the facts, until it is expected as often as it is left.
template <std::size_t N>
void fit_proportions(std::span<const WeightedFact> facts, const Weights<N>& supply) {
  constexpr int kRounds = 12;
  for (int round = 0; round < kRounds; ++round) {
    FactChances scales{};
    for (const auto& [chances, weight] : facts) {
      for (std::size_t i = 0; i < N; ++i) scales[i] += weight * (*chances)[i];
    }
    for (std::size_t i = 0; i < N; ++i) scales[i] = scales[i] > 0 ? static_cast<float>(supply[i]) / scales[i] : 0;
    for (const WeightedFact& fact : facts) {
      for (std::size_t i = 0; i < N; ++i) (*fact.chances)[i] *= scales[i];
      search::normalise(*fact.chances);
    }
  }
}

std::optional<std::size_t> likely_option(const FactChances& chances) {
  const auto best = std::ranges::max_element(chances);
  return *best >= Imputation::kLeastChance ? std::optional<std::size_t>(best - chances.begin()) : std::nullopt;
}

}  // namespace

SecretOdds::SecretOdds(const Evidence& evidence, Colour builder, const search::Network& network, float prior_odds,
                       CpuChoice cpu)
    : builder_(builder), rules_(&evidence.position().rules()) {
  std::array<search::BeliefInputs, search::kMaxBeliefItems> inputs;
  for (const Square square : evidence.position().built_by(builder)) {
    inputs[count_] = evidence.inputs_of(square);
    items_[count_++] = {
        square, evidence.origins().id_of(square), uniform_ways(evidence.position(), evidence.origins(), square), {}};
  }
  if (network.has_belief()) logits_ = search::run_belief(network.belief, std::span(inputs).first(count_), cpu);
  const float odds = prior_odds * search::fast_exp(logits_.random_setup);
  random_chance_ = odds / (1 + odds);
  mix_hypotheses();
  fit_to_supplies(evidence.position().unseen(builder));
}

void SecretOdds::impute(bool random, Imputation& imputation) const {
  for (std::size_t item = 0; item < count_; ++item) {
    const Square id = items_[item].id;
    if (const auto peg = likely_option(chances_if(random, item, kPegFact)))
      imputation.set_peg(id, static_cast<Peg>(*peg));
    for (const Peg peg : kPegs) {
      Block block(builder_);
      if (total_of(items_[item].ways[kPegFact]) > 0) block.set(rules_->window(peg), builder_);
      for (const Slot slot : kSlots) {
        if (const auto option = likely_option(chances_if(random, item, counter_fact(peg, slot))))
          block.set(slot, colour_of_option(builder_, *option));
      }
      imputation.set_counters(id, peg, block);
    }
  }
}

FactChances SecretOdds::chances_if(bool random, std::size_t item, std::size_t fact) const {
  const Weights<3>& ways = items_[item].ways[fact];
  return total_of(ways) > 0 ? logits_.chances(item, fact, random, ways) : FactChances{};
}

// The floor keeps the fitting from dividing by a chance that has all but vanished.
void SecretOdds::mix_hypotheses() {
  constexpr float kFloor = 1e-4F;
  for (std::size_t item = 0; item < count_; ++item) {
    for (std::size_t fact = 0; fact < search::kFactsPerItem; ++fact) {
      const FactChances chosen = chances_if(false, item, fact);
      const FactChances dealt = chances_if(true, item, fact);
      for (std::size_t i = 0; i < chosen.size(); ++i) {
        const float chance = chosen[i] + (random_chance_ * (dealt[i] - chosen[i]));
        items_[item].chances[fact][i] = items_[item].ways[fact][i] > 0 ? std::max(chance, kFloor) : 0;
      }
    }
  }
}

void SecretOdds::fit_to_supplies(const Position::Unseen& unseen) {
  std::array<WeightedFact, search::kMaxBeliefItems * search::kFactsPerItem> facts;
  std::size_t size = 0;
  const auto add = [&](Item& item, std::size_t fact, float weight) {
    if (total_of(item.ways[fact]) > 0) facts[size++] = {&item.chances[fact], weight};
  };
  for (Item& item : std::span(items_).first(count_)) add(item, kPegFact, 1);
  fit_proportions(std::span(facts).first(std::exchange(size, 0)), unseen.pegs);
  for (Item& item : std::span(items_).first(count_)) {
    for (const Peg peg : kPegs) {
      for (const Slot slot : kSlots) add(item, counter_fact(peg, slot), peg_chance(item, peg));
    }
  }
  fit_proportions(std::span(facts).first(size), counter_ways(unseen, builder_));
}

}  // namespace sette::plimil
