#include "search/skill.hpp"

#include <array>

#include "search/settings.hpp"

namespace sette::search {

Skill skill_at(int level) {
  // Found by matches between the levels, to make the steps even. docs/search.md has the ratings.
  constexpr std::array<std::uint64_t, kFullSkill> kSimulations{1, 1,  1,  1,  1,  1,   1,   1,   2,    4,
                                                               8, 12, 20, 35, 60, 110, 200, 450, 1000, 3000};
  constexpr std::array<int, kFullSkill> kBlunderPercent{85, 75, 65, 55, 45, 36, 28, 22, 17, 13, 10, 7, 5, 3, 2, 1};
  constexpr std::array<int, kFullSkill> kSetupPercent{0, 0, 0, 0, 0, 0, 0, 0, 1, 1, 2, 2, 3, 4, 6, 10, 15, 25, 50, 100};
  if (level >= kFullSkill) return {};
  const auto share = [&](const auto& percents) { return static_cast<float>(percents.at(level)) / 100; };
  return {kSimulations.at(level), share(kBlunderPercent), share(kSetupPercent)};
}

}  // namespace sette::search
