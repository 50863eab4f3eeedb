#pragma once

#include <algorithm>
#include <cstddef>
#include <cstdint>

#include "engine/chance.hpp"
#include "engine/random.hpp"

namespace sette::search {

// Systematic sampling: a source of chance that shares several simulations among a move's outcomes, in proportion to
// their odds.
//
// The outcomes lie along a line, each as wide as it is likely, and the samples are evenly spaced points with one random
// offset. Playing the move finds the outcome at the first point left, and take() counts the points on it. So the move
// is played once for each outcome, and the shares vary less than independent draws would.
class SystematicSampler {
 public:
  SETTE_INLINE SystematicSampler(std::uint32_t samples, Random& random)
      : samples_(samples), spacing_(kLength / samples), point_(random.below(spacing_)) {}

  [[nodiscard]] bool empty() const { return samples_ == 0; }

  template <std::size_t N>
  SETTE_INLINE unsigned draw(const Weights<N>& weights) {
    const unsigned total = total_of(weights);
    const std::uint32_t unit = (end_ - start_) / total;
    unsigned option = 0;
    unsigned passed = 0;
    for (;; ++option) {
      passed += weights[option];
      if (passed == total) break;  // the last option also takes what the rounding left
      if (point_ < start_ + (unit * passed)) {
        end_ = start_ + (unit * passed);
        break;
      }
    }
    start_ += unit * (passed - weights[option]);
    return option;
  }

  // The number of simulations that the outcome just drawn receives.
  SETTE_INLINE std::uint32_t take() {
    const std::uint32_t taken = samples_ == 1 ? 1 : std::min(samples_, 1 + ((end_ - 1 - point_) / spacing_));
    samples_ -= taken;
    point_ += taken * spacing_;
    start_ = 0;
    end_ = kLength;
    return taken;
  }

 private:
  static constexpr std::uint32_t kLength = 1U << 31;

  std::uint32_t samples_;
  std::uint32_t spacing_;
  std::uint32_t point_;
  std::uint32_t start_ = 0;  // the stretch of the line that agrees with the draws so far
  std::uint32_t end_ = kLength;
};

}  // namespace sette::search
