#include "protocol/match/stats/elo.hpp"

#include <algorithm>
#include <cmath>
#include <numeric>

namespace sette::match {
namespace {

double elo_of(double score) {
  score = std::clamp(score, 0.0, 1.0);
  return 400 * (std::log10(score) - std::log10(1 - score));
}

}  // namespace

std::uint64_t pairs_in(const Pentanomial& counts) {
  return std::accumulate(counts.begin(), counts.end(), std::uint64_t{0});
}

Moments moments_of(const PairChances& chances) {
  Moments moments;
  moments.mean = std::inner_product(chances.begin(), chances.end(), kPairScores.begin(), 0.0);
  for (std::size_t i = 0; i < chances.size(); ++i)
    moments.variance += chances[i] * std::pow(kPairScores[i] - moments.mean, 2);
  return moments;
}

Moments moments_of(const Pentanomial& counts) {
  PairChances chances{};
  const auto pairs = static_cast<double>(pairs_in(counts));
  std::ranges::transform(counts, chances.begin(),
                         [&](std::uint64_t count) { return static_cast<double>(count) / pairs; });
  return moments_of(chances);
}

Strength strength_from(const Pentanomial& counts) {
  const auto pairs = static_cast<double>(pairs_in(counts));
  const auto [score, variance] = moments_of(counts);
  // Pairs that all ended alike say nothing of the spread.
  const double deviation = variance > 0 ? std::sqrt(variance) : NAN;
  const double error = deviation / std::sqrt(pairs);
  const double margin = kZ95 * error;
  return {.score = {score, margin},
          .elo = {elo_of(score), (elo_of(score + margin) - elo_of(score - margin)) / 2},
          .normalised_elo = {kNormalisedEloUnit * (score - 0.5) / deviation, kNormalisedEloUnit * margin / deviation},
          .superiority = score == 0.5 ? 0.5 : std::erfc((0.5 - score) / std::sqrt(2 * variance / pairs)) / 2};
}

}  // namespace sette::match
