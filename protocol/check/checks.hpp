#pragma once

#include <atomic>
#include <functional>
#include <optional>
#include <span>
#include <string>
#include <string_view>

#include "protocol/client/engine_config.hpp"

namespace sette::check {

class Probe;

struct Check {
  std::string_view title;
  void (*run)(Probe&);
  std::string_view advice;
};

// The two levels of the protocol. The first check of the first is that the engine starts at all.
std::span<const Check> player_checks();
std::span<const Check> full_checks();

// Runs one check on a fresh process, and returns what went wrong, if anything.
std::optional<std::string> run_check(const Check& check, const client::EngineConfig& config,
                                     const std::atomic<bool>& cancel);

}  // namespace sette::check
