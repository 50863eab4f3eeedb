#pragma once

#include <array>
#include <string_view>

namespace sette::search {

// Each line declares a tunable: its member, its option, its default, its range, and a step that is large enough for a
// tuner to feel. A new line makes `settings.eval.tunables.MEMBER`, and `setoption`, `sette tunables` and `sette-lab
// tune` all know it. CONTRIBUTING.md says how to bring it to the hot path.
// clang-format off
#define SETTE_TUNABLES(TUNABLE)                                                      \
  TUNABLE(exploration,            "Exploration",            258,  10,   20000,   80) \
  TUNABLE(exploration_base,       "ExplorationBase",        781, 100, 1000000,  600) \
  TUNABLE(variance_weight,        "VarianceWeight",          55,   0,     100,   25) \
  TUNABLE(root_exploration,       "RootExploration",        170,  10,    2000,   60) \
  TUNABLE(opponent_exploration,   "OpponentExploration",     95,  10,    2000,   30) \
  TUNABLE(fpu_reduction,          "UntriedPenalty",           7,   0,    1000,   25) \
  TUNABLE(prior_temperature,      "PriorTemperature",      1300, 200,  100000,  400) \
  TUNABLE(root_temperature,       "RootTemperature",        160,  10,    1000,   40) \
  TUNABLE(confidence_bound,       "ConfidenceBound",        250,   0,    2000,   80) \
  TUNABLE(self_determinization,   "SelfDeterminization",    100,   0,     100,   25) \
  TUNABLE(informed_opponent,      "InformedOpponent",         1,   0,       1,    1) \
  TUNABLE(expand_visits,          "ExpandVisits",             1,   1,     256,    1) \
  TUNABLE(guess_trust,            "GuessTrust",              97,   0,      99,   10) \
  TUNABLE(random_setup_odds,      "RandomSetupOdds",        100,   0,    2000,  100) \
  TUNABLE(setup_steps,            "SetupSteps",            2000,   0,   20000,  500) \
  TUNABLE(setup_temperature,      "SetupTemperature",        15,   1,    2000,    8) \
  TUNABLE(jungle_exploration,     "JungleExploration",      300,   1,   20000,  120) \
  TUNABLE(jungle_exploration_base,"JungleExplorationBase", 4000, 100, 1000000, 3000) \
  TUNABLE(jungle_fpu_reduction,   "JungleUntriedPenalty",    50,   0,    1000,   25) \
  TUNABLE(jungle_temperature,     "JungleTemperature",       25,   1,    1000,   10) \
  TUNABLE(jungle_expand_visits,   "JungleExpandVisits",      16,   1,    4096,    8) \
  TUNABLE(jungle_batch_divisor,   "JungleBatchDivisor",      16,   2,    4096,    8) \
  TUNABLE(material_exploration,   "MaterialExploration",    350,  10,    5000,  120) \
  TUNABLE(rollout_exploration,    "RolloutExploration",     700,  10,    5000,  250) \
  TUNABLE(playout_growth,         "PlayoutGrowth",           40,   0,    2000,   25) \
  TUNABLE(playout_expand_visits,  "PlayoutExpandVisits",      8,   1,     256,    4) \
  TUNABLE(playout_batch_divisor,  "PlayoutBatchDivisor",     16,   2,    4096,    8) \
  TUNABLE(material_moves,         "MaterialMoves",            4,   0,      64,    1) \
  TUNABLE(material_slope,         "MaterialSlope",          600,  10,    3000,  200) \
  TUNABLE(lookahead,              "Lookahead",                3,   1,       5,    1) \
  TUNABLE(batch_size,             "BatchSize",               64,   1,    1024,   24) \
  TUNABLE(batch_divisor,          "BatchDivisor",             6,   2,    4096,    3) \
  TUNABLE(time_horizon,           "TimeHorizon",             14,   2,     200,    4) \
  TUNABLE(time_increment,         "TimeIncrement",           80,   0,     100,   12) \
  TUNABLE(time_balance,           "TimeBalance",             85,   0,     100,   25) \
  TUNABLE(time_stretch,           "TimeStretch",            250, 100,     800,   60)
// clang-format on

constexpr float thousandths(int tunable) { return static_cast<float>(tunable) / 1000; }

struct Tunables {
#define SETTE_MEMBER(member, name, default_value, min, max, step) int member = default_value;
  SETTE_TUNABLES(SETTE_MEMBER)
#undef SETTE_MEMBER
  bool operator==(const Tunables&) const = default;
};

struct TunableSpec {
  std::string_view name;
  int Tunables::* member;
  int min;
  int max;
  int step;
};

#define SETTE_SPEC(member, name, default_value, min, max, step) TunableSpec{name, &Tunables::member, min, max, step},
inline constexpr std::array kTunableSpecs{SETTE_TUNABLES(SETTE_SPEC)};
#undef SETTE_SPEC

}  // namespace sette::search
