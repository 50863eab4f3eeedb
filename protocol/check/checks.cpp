#include "protocol/check/checks.hpp"

#include "protocol/check/probe.hpp"

namespace sette::check {

std::optional<std::string> run_check(const Check& check, const client::EngineConfig& config,
                                     const std::atomic<bool>& cancel) {
  try {
    const Catalogue catalogue;
    Probe probe(config, catalogue, cancel);
    check.run(probe);
    return std::nullopt;
  } catch (const std::runtime_error& failure) {
    return wire::printable(failure.what());
  }
}

}  // namespace sette::check
