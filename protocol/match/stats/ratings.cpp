#include "protocol/match/stats/ratings.hpp"

#include <algorithm>
#include <cmath>
#include <numeric>

namespace sette::match {
namespace {

constexpr double kEloUnit = 400 / std::numbers::ln10;

// Each pairing is given one more game, a draw, so that a clean sweep has a finite rating.
constexpr double kExtraGames = 1;

double expected_score(double lead) { return 1 / (1 + std::exp(-lead)); }

// Bradley–Terry ratings in natural units. Each engine in turn is moved to where it would score what it did.
std::vector<double> fit(const Standings& standings) {
  std::vector<double> ratings(standings.names().size());
  double change = 1;
  for (int step = 0; step < 100'000 && change > 1e-10; ++step) {
    change = 0;
    for (std::size_t engine = 0; engine < ratings.size(); ++engine) {
      double scored = 0;
      double expected = 0;
      for (const auto& [pairing, results] : standings.results()) {
        if (pairing.first != engine && pairing.second != engine) continue;
        const double games = static_cast<double>(results.games()) + kExtraGames;
        const double firsts_points = results.points() + (kExtraGames / 2);
        scored += pairing.first == engine ? firsts_points : games - firsts_points;
        expected += games * expected_score(ratings[engine] - ratings[pairing.first + pairing.second - engine]);
      }
      const double move = expected > 0 ? std::log(scored / expected) : 0;
      ratings[engine] += move;
      change += std::abs(move);
    }
  }
  return ratings;
}

// Its margin comes from the spread of its pairs' scores, with the other ratings held still.
Rating rating_of(std::size_t engine, const std::vector<double>& ratings, const Standings& standings) {
  const double mean = std::accumulate(ratings.begin(), ratings.end(), 0.0) / static_cast<double>(ratings.size());
  Rating rating{standings.names()[engine], {kEloUnit * (ratings[engine] - mean), 0}};
  double squared_surprise = 0;
  double sensitivity = 0;
  for (const auto& [pairing, results] : standings.results()) {
    if (pairing.first != engine && pairing.second != engine) continue;
    rating.games += results.games();
    rating.points +=
        pairing.first == engine ? results.points() : static_cast<double>(results.games()) - results.points();
    const double expected = expected_score(ratings[pairing.first] - ratings[pairing.second]);
    for (std::size_t i = 0; i < kPairScores.size(); ++i) {
      squared_surprise += static_cast<double>(results.pairs[i]) * std::pow(kPairScores[i] - expected, 2);
    }
    sensitivity += static_cast<double>(pairs_in(results.pairs)) * expected * (1 - expected);
  }
  const bool swept = rating.points == 0 || rating.points == static_cast<double>(rating.games);
  rating.elo.margin =
      swept || squared_surprise < 1e-12 ? NAN : kZ95 * kEloUnit * std::sqrt(squared_surprise) / sensitivity;
  return rating;
}

}  // namespace

std::vector<Rating> rate(const Standings& standings) {
  if (standings.results().empty()) return {};
  const std::vector<double> ratings = fit(standings);
  std::vector<Rating> table;
  table.reserve(ratings.size());
  for (std::size_t engine = 0; engine < ratings.size(); ++engine)
    table.push_back(rating_of(engine, ratings, standings));
  std::ranges::sort(table, {}, [](const Rating& rating) { return std::pair(-rating.elo.value, rating.name); });
  return table;
}

}  // namespace sette::match
