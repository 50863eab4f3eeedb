// Running a network.
#pragma once

#include <algorithm>
#include <array>
#include <bit>
#include <cstdint>
#include <span>

#include "search/network/kernels.hpp"
#include "search/network/planes.hpp"
#include "search/util/portable_math.hpp"

namespace sette::search {

template <std::size_t Width>
using Activations = std::array<std::int16_t, Width>;

// The first layer for some inputs, as in NNUE. It moves to other inputs by their difference, so the nearer they are the
// cheaper.
template <std::size_t PlaneCount>
class Accumulator {
 public:
  explicit Accumulator(const Network& network) : network_(&network), sums_(network.first.biases) {}

  template <class Cpu>
  SETTE_INLINE void move_to(const Planes<PlaneCount>& planes) {
    std::array<InputChange, (PlaneCount * kPlaneBits) + kUnrolled> changes;
    std::size_t size = 0;
    for (std::size_t i = 0; i < PlaneCount; ++i) size += list_changes(i, planes[i], changes.data() + size);
    planes_ = planes;
    for (std::size_t group = 0; group < sums_.size(); group += kHiddenGroup) {
      update_accumulator(Cpu{}, &sums_[group], &network_->first.weights[group], sums_.size(), {changes.data(), size});
    }
  }

  template <class Cpu, std::size_t Width>
  [[nodiscard]] SETTE_INLINE Activations<Width> head(const Layer& layer) const {
    alignas(64) Activations<kMaxHidden> hidden;
    for (std::size_t group = 0; group < sums_.size(); group += kHiddenGroup) {
      for (std::size_t i = 0; i < kHiddenGroup; ++i)
        hidden[group + i] = std::clamp<std::int16_t>(sums_[group + i], 0, kQuantScale);
    }
    std::array<std::uint32_t, Width> sums;
    multiply(Cpu{}, hidden.data(), sums_.size(), layer.weights.data(), sums);
    Activations<Width> units;
    for (std::size_t i = 0; i < Width; ++i) {
      const std::int32_t sum = (static_cast<std::int32_t>(sums[i]) >> kQuantBits) + layer.biases[i];
      units[i] = static_cast<std::int16_t>(std::clamp(sum, 0, kQuantScale));
    }
    return units;
  }

 private:
  static constexpr int kUnrolled = 4;

  // It writes whole groups, whether they are needed or not, since a loop of each length would be mispredicted.
  SETTE_INLINE std::size_t list_changes(std::size_t plane, std::uint64_t now, InputChange* changes) const {
    std::uint64_t changed = now ^ planes_[plane];
    const auto count = static_cast<std::size_t>(std::popcount(changed));
    do {
      for (int i = 0; i < kUnrolled; ++i, changed &= changed - 1) {
        const auto bit = static_cast<unsigned>(std::countr_zero(changed)) % kPlaneBits;
        *changes++ = static_cast<InputChange>((2 * ((plane * kPlaneBits) + bit)) + ((now >> bit) & 1U));
      }
    } while (changed != 0);
    return count;
  }

  const Network* network_;
  Planes<PlaneCount> planes_{};
  Tensor sums_;
};

// One output of a last layer: the sum of the chosen rows' outputs.
template <class Cpu, std::size_t Width, std::size_t Rows>
SETTE_INLINE float logit(const Layer& layer, const Activations<Width>& units,
                         const std::array<std::uint16_t, Rows>& rows) {
  std::int32_t sum = dot(Cpu{}, units, layer.weights.data(), rows) >> kQuantBits;
  for (const std::size_t row : rows) sum += layer.biases[row];
  return static_cast<float>(sum) / kQuantScale;
}

// By how much one value of a hidden fact is likelier than the uniform belief says.
SETTE_INLINE float guess_logit(const Network& network, const std::array<std::uint16_t, 2>& rows) {
  return static_cast<float>(network.guesses[rows[0]] + network.guesses[rows[1]]) / kQuantScale;
}

}  // namespace sette::search
