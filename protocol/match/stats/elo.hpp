#pragma once

#include <array>
#include <cstdint>
#include <numbers>

namespace sette::match {

// How many pairs of games gave one side 0, ½, 1, 1½ and 2 points.
using Pentanomial = std::array<std::uint64_t, 5>;
using PairChances = std::array<double, 5>;

inline constexpr PairChances kPairScores{0, 0.25, 0.5, 0.75, 1};
inline constexpr double kZ95 = 1.959963984540054;
// Normalised Elo for a lead of one standard deviation of a pair's score.
inline constexpr double kNormalisedEloUnit = 800 / std::numbers::ln10 / std::numbers::sqrt2;

struct Moments {
  double mean = 0;
  double variance = 0;
};

std::uint64_t pairs_in(const Pentanomial& counts);
Moments moments_of(const PairChances& chances);
Moments moments_of(const Pentanomial& counts);

// A figure and half the width of its 95% interval. Either is infinite or NaN where the games cannot bound it.
struct Estimate {
  double value = 0;
  double margin = 0;
};

struct Strength {
  Estimate score;  // from 0 to 1
  Estimate elo;
  Estimate normalised_elo;
  double superiority = 0;  // the likelihood that the side is the stronger
};

Strength strength_from(const Pentanomial& counts);

}  // namespace sette::match
