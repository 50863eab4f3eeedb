#include "search/skill.hpp"

#include <array>

#include "search/settings.hpp"

namespace sette::search {

Skill skill_at(int level) {
  // Found by matches between the levels, to make the steps even. docs/performance.md has the ratings.
  constexpr std::array<std::uint64_t, kFullSkill> kSimulations{1, 1,  1,  1,  1,  1,  1,   2,   3,   6,
                                                               9, 14, 22, 33, 50, 80, 130, 220, 500, 1200};
  constexpr std::array<int, kFullSkill> kBlunderPercent{85, 72, 59, 47, 37, 28, 23, 18, 15, 11, 9, 6, 5, 3, 2, 1, 1};
  constexpr std::array<int, kFullSkill> kSetupPercent{0, 0, 0, 0, 0, 0, 0, 1, 1, 1, 2, 2, 3, 4, 5, 8, 11, 16, 27, 60};
  if (level >= kFullSkill) return {};
  const auto share = [&](const auto& percents) { return static_cast<float>(percents.at(level)) / 100; };
  return {kSimulations.at(level), share(kBlunderPercent), share(kSetupPercent)};
}

}  // namespace sette::search
