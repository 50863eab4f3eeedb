#pragma once

#include <cstdint>
#include <functional>
#include <span>
#include <utility>
#include <vector>

#include "engine/util/error.hpp"
#include "protocol/training/dataset.hpp"

namespace sette::training {

// An endless, shuffled stream of samples from a dataset, which must outlive it.
template <class Sample>
class SampleStream {
 public:
  using Make = std::function<void(const NamedVariant&, const TrainingGame&, Random&, std::vector<Sample>&)>;

  SampleStream(const Dataset& dataset, std::uint64_t seed, Make make)
      : dataset_(&dataset), make_(std::move(make)), random_(seed) {}

  Sample next() {
    constexpr std::size_t kShuffled = 1U << 15;  // so that a batch seldom has two samples of one game
    for (std::size_t tries = 0; waiting_.size() < kShuffled && tries < kShuffled; ++tries) {
      dataset_->use_random_game(random_, [&](const NamedVariant& variant, const TrainingGame& game) {
        make_(variant, game, random_, waiting_);
      });
    }
    if (waiting_.empty()) throw InputError("the games have no moves to take samples from");
    Sample& drawn = waiting_[random_.below(waiting_.size())];
    const Sample sample = std::exchange(drawn, waiting_.back());
    waiting_.pop_back();
    return sample;
  }

 private:
  const Dataset* dataset_;
  Make make_;
  Random random_;
  std::vector<Sample> waiting_;
};

// For the value and the policy. Any `network` imputes secrets in them, or where there are none bootstraps their
// targets.
inline SampleStream<search::Sample> value_samples(const Dataset& dataset, std::uint64_t seed,
                                                  const search::Network* network = nullptr) {
  const auto make = [&dataset, network](const NamedVariant& variant, const TrainingGame& game, Random& random,
                                        std::vector<search::Sample>& samples) {
    const std::size_t before = samples.size();
    add_value_samples(dataset.support(), *variant.rules, game, network, random, samples);
    const std::uint32_t first_group = dataset.number_of(variant) * search::Sample::kBiasGroupsPerVariant;
    for (search::Sample& sample : std::span(samples).subspan(before)) sample.bias_group += first_group;
  };
  return {dataset, seed, make};
}

// `support` is that of the dataset's game.
inline SampleStream<search::BeliefSample> belief_samples(const Dataset& dataset, std::uint64_t seed,
                                                         const search::BeliefSupport& support) {
  return {dataset, seed,
          [support](const NamedVariant& variant, const TrainingGame& game, Random& random, auto& samples) {
            add_belief_samples(support, *variant.rules, game, random, samples);
          }};
}

}  // namespace sette::training
