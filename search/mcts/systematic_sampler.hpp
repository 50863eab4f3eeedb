#pragma once

#include <algorithm>
#include <cstddef>
#include <cstdint>

#include "engine/chance.hpp"
#include "engine/random.hpp"

namespace sette::search {

// A source of chance that shares several simulations among a move's outcomes, in proportion to their odds.
//
// Lay the outcomes along a line, each as wide as it is likely, and drop on it a comb with one tooth for each
// simulation. Playing the move finds the outcome under the first tooth left, and take() counts the teeth on it.
// So the move is played once for each outcome, and the shares vary less than independent draws would.
class Comb {
 public:
  SETTE_INLINE Comb(std::uint32_t teeth, Random& random)
      : teeth_(teeth), gap_(kLength / teeth), tooth_(random.below(gap_)) {}

  [[nodiscard]] bool empty() const { return teeth_ == 0; }

  template <std::size_t N>
  SETTE_INLINE unsigned draw(const Weights<N>& weights) {
    const unsigned total = total_of(weights);
    const std::uint32_t unit = (end_ - start_) / total;
    unsigned option = 0;
    unsigned passed = 0;
    for (;; ++option) {
      passed += weights[option];
      if (passed == total) break;  // the last option also takes what the rounding left
      if (tooth_ < start_ + (unit * passed)) {
        end_ = start_ + (unit * passed);
        break;
      }
    }
    start_ += unit * (passed - weights[option]);
    return option;
  }

  // The number of simulations that the outcome just drawn receives.
  SETTE_INLINE std::uint32_t take() {
    const std::uint32_t taken = teeth_ == 1 ? 1 : std::min(teeth_, 1 + ((end_ - 1 - tooth_) / gap_));
    teeth_ -= taken;
    tooth_ += taken * gap_;
    start_ = 0;
    end_ = kLength;
    return taken;
  }

 private:
  static constexpr std::uint32_t kLength = 1U << 31;

  std::uint32_t teeth_;
  std::uint32_t gap_;
  std::uint32_t tooth_;
  std::uint32_t start_ = 0;  // the stretch of the line that agrees with the draws so far
  std::uint32_t end_ = kLength;
};

}  // namespace sette::search
