#pragma once

#include <cstdint>
#include <optional>
#include <span>

#include "engine/chance.hpp"

namespace sette::test {

// The view of a game that has no secrets and no rule of repetition. It keeps no tree.
template <class Position>
struct OpenBelief {
  using State = Position;
  State now;

  [[nodiscard]] State state() const { return now; }
  [[nodiscard]] static std::span<const std::uint64_t> keys() { return {}; }
  [[nodiscard]] static std::optional<std::span<const Step<typename State::Move>>> steps_since(
      const OpenBelief& /*older*/) {
    return std::nullopt;
  }
};

}  // namespace sette::test
