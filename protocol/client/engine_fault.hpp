#pragma once

#include <array>
#include <cstdint>
#include <exception>
#include <stdexcept>
#include <string>
#include <string_view>

namespace sette::client {

// Something that an engine did wrong, and that costs it the game.
class EngineFault : public std::runtime_error {
 public:
  enum class Kind : std::uint8_t { Crash, Hang, Time, Flood, IllegalMove, IllegalSetup };

  EngineFault(Kind kind, const std::string& detail) : std::runtime_error(detail), kind_(kind) {}

  [[nodiscard]] Kind kind() const { return kind_; }
  // As records spell it.
  [[nodiscard]] std::string_view name() const {
    constexpr std::array kNames{"crash", "hang", "time", "flood", "illegal move", "illegal set-up"};
    return kNames.at(static_cast<std::size_t>(kind_));
  }

 private:
  Kind kind_;
};

// Thrown out of a wait when the whole run is ending. The game in progress has no result.
class Cancelled : public std::exception {};

}  // namespace sette::client
