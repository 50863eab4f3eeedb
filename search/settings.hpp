#pragma once

#include <cstdint>
#include <memory>

#include "engine/util/cpu.hpp"
#include "search/tunables.hpp"

namespace sette::search {

struct Network;

enum class EvaluatorKind : std::uint8_t { Network, Material, Rollout };

inline constexpr int kFullSkill = 20;

// How positions are evaluated, and so what a tree's numbers mean. A tree is not kept across a change of these.
struct EvalConfig {
  EvaluatorKind evaluator = EvaluatorKind::Network;
  std::shared_ptr<const Network> network;  // in place of its game's built-in one
  Tunables tunables;
  bool operator==(const EvalConfig&) const = default;
};

struct Settings {
  EvalConfig eval;
  int threads = 1;
  int multi_pv = 1;
  int move_overhead_ms = 10;
  int skill_level = kFullSkill;
  CpuChoice cpu = CpuChoice::Auto;
  float root_noise = 0;  // the share of the root's priors that is random, for self-play
};

}  // namespace sette::search
