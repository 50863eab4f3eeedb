#pragma once

#include <cstdint>

#include "engine/cpu.hpp"
#include "search/tunables.hpp"

namespace sette::search {

enum class EvaluatorKind : std::uint8_t { Material, Rollout };

inline constexpr int kFullSkill = 20;

// What gives a tree's numbers their meaning. A tree is not kept across a change of these.
struct Judgement {
  EvaluatorKind evaluator = EvaluatorKind::Material;
  Tunables tunables;
  bool operator==(const Judgement&) const = default;
};

struct Settings {
  Judgement judgement;
  int threads = 1;
  int multi_pv = 1;
  int move_overhead_ms = 10;
  int skill_level = kFullSkill;
  CpuChoice cpu = CpuChoice::Auto;
};

}  // namespace sette::search
