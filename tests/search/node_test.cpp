#include "search/node.hpp"

#include <doctest/doctest.h>

#include <cmath>
#include <new>
#include <numeric>

#include "search/comb.hpp"

namespace sette::test {
namespace {

using namespace search;

TEST_CASE("the search's own log and exp are near the library's") {
  for (int step = 0; step < 2000; ++step) {
    const auto x = static_cast<float>(std::pow(1.01, step));
    CHECK(std::abs(rough_log(x) - std::log(x)) < 0.002);
  }
  for (int x = -96; x <= 96; ++x) CHECK(portable_exp(x) / std::exp(x) == doctest::Approx(1).epsilon(1e-9));
  for (int step = -2999; step < 3000; ++step) {
    const float x = static_cast<float>(step) / 100;
    CHECK(std::abs((rough_exp(x) / std::exp(x)) - 1) < 0.0002);
  }
}

TEST_CASE("both processors' paths choose the edge with the highest bound") {
  Random random(9);
  for (unsigned size = 1; size <= 384; ++size) {
    std::vector<std::int64_t> sums(size + kEdgeGroup, std::int64_t{1} << 50);  // what lies past the end must not count
    std::vector<std::int32_t> visits(size + kEdgeGroup, 1);
    std::vector<Prior> priors(size + kEdgeGroup, 60'000);
    std::vector<double> bounds(size);
    std::vector<double> prior_bounds(size);
    for (unsigned i = 0; i < size; ++i) {
      visits[i] = static_cast<std::int32_t>(1 + random.below(1U << (size % 31)));
      sums[i] = std::int64_t{visits[i]} * random.below(kWinScore);
      bounds[i] = (static_cast<double>(sums[i]) / visits[i]) + (5e4 / std::sqrt(visits[i]));
      priors[i] = static_cast<Prior>(random.below(60'000));
      prior_bounds[i] = (static_cast<double>(sums[i]) + 2e4 + (30.0 * priors[i])) / (visits[i] + 1.0);
    }
    const auto check = [&](const auto& rule, const std::vector<double>& expected) {
      const auto choose = [&](auto cpu) { return highest_bound(cpu, sums.data(), visits.data(), size, rule); };
      CHECK(with_cpu(CpuChoice::Auto, choose) == choose(Plain{}));
      CHECK(expected.at(choose(Plain{})) > std::ranges::max(expected) * 0.9999);
    };
    check(UctBound{5e4F}, bounds);
    check(PriorBound{30, 2e4F, priors.data()}, prior_bounds);
  }
}

TEST_CASE("a node keeps its means and its choice through more visits than 32 bits can count") {
  Pool pool(1);
  Pool::Chunk chunk;
  const std::array<std::uint16_t, 3> moves{0, 1, 2};
  using Node = search::Node<std::uint16_t>;
  Node& node = *new (pool.at(pool.allocate(chunk, Node::bytes_for(3)))) Node(Outcome{}, Pool::kNone, moves);
  Random random(10);
  for (std::uint64_t total = 0; total < 6'000'000'000;) {
    const Node::Claim claim = node.claim<Plain>(60'000, UctRule{0.35F}, 16, random);
    node.credit(claim, claim.simulations * (claim.link.move + 1U) * (kWinScore / 4));
    total += claim.simulations;
  }
  node.for_each_edge([](const Node::Edge& edge) {
    CHECK(edge.mean() == doctest::Approx((edge.link.move + 1) / 4.0).epsilon(0.001));
    CHECK((edge.visits > 100'000'000) == (edge.link.move == 2));
  });
}

TEST_CASE("equal moves are first tried in the order of their priors, and then visited in proportion to them") {
  Pool pool(1);
  Pool::Chunk chunk;
  const std::array<std::uint16_t, 5> moves{0, 1, 2, 3, 4};
  const std::array chances{0.1F, 0.4F, 0.05F, 0.3F, 0.15F};
  using Node = search::Node<std::uint16_t>;
  Node& node = *new (pool.at(pool.allocate(chunk, Node::bytes_for(5)))) Node(Outcome{}, Pool::kNone, moves);
  node.lean_towards(chances, 1);
  Random random(10);
  std::vector<int> order;
  for (int visit = 0; visit < 10'000; ++visit) {
    const Node::Claim claim = node.claim<Plain>(1, PriorRule{1}, 16, random);
    if (claim.visits == 0) order.push_back(claim.link.move);
    node.credit(claim, kWinScore / 2);
  }
  CHECK(order == std::vector{1, 3, 4, 0, 2});
  node.for_each_edge(
      [&](const Node::Edge& edge) { CHECK(std::abs((edge.visits / 1e4) - chances.at(edge.link.move)) < 0.001); });
}

TEST_CASE("a group that is still out does not drive another thread off a move that is clearly best") {
  Pool pool(1);
  Pool::Chunk chunk;
  const std::array<std::uint16_t, 2> moves{0, 1};
  using Node = search::Node<std::uint16_t>;
  Node& node = *new (pool.at(pool.allocate(chunk, Node::bytes_for(2)))) Node(Outcome{}, Pool::kNone, moves);
  node.lean_towards(std::array{0.5F, 0.5F}, 1);
  Random random(10);
  const auto claim = [&] { return node.claim<Plain>(64, PriorRule{0.1F}, 16, random); };
  const auto score = [](std::uint16_t move) { return (50 + (3U * move)) * (kWinScore / 100); };
  Node::Claim out = claim();
  for (int group = 0; group < 150; ++group) {
    const Node::Claim back = std::exchange(out, claim());
    node.credit(back, back.simulations * score(back.link.move));
  }
  node.credit(out, out.simulations * score(out.link.move));
  std::array<std::uint32_t, 2> visits{};
  node.for_each_edge([&](const Node::Edge& edge) {
    visits.at(edge.link.move) = edge.visits;
    CHECK(edge.sum == std::int64_t{edge.visits} * score(edge.link.move));
  });
  CHECK(visits[1] > 8 * visits[0]);
}

TEST_CASE("a comb gives each outcome its share of the simulations") {
  Random random(11);
  const std::array<double, 6> chances{3.0 / 28, 0, 4.0 / 28, 9.0 / 28, 0, 12.0 / 28};
  for (const std::uint32_t teeth : {1U, 2U, 7U, 64U, 1024U}) {
    constexpr int kRounds = 20'000;
    std::array<double, 6> totals{};
    double worst = 0;
    for (int round = 0; round < kRounds; ++round) {
      for (Comb comb(teeth, random); !comb.empty();) {
        const unsigned first = comb.draw(Weights<2>{1, 3});
        const unsigned outcome = (3 * first) + comb.draw(Weights<3>{3, 0, 4});
        const std::uint32_t taken = comb.take();
        totals.at(outcome) += taken;
        worst = std::max(worst, std::abs(taken - (teeth * chances.at(outcome))));
      }
    }
    CHECK(worst <= 1);
    CHECK(std::accumulate(totals.begin(), totals.end(), 0.0) == kRounds * teeth);
    for (std::size_t i = 0; i < totals.size(); ++i)
      CHECK(std::abs((totals[i] / kRounds) - (teeth * chances[i])) < 0.02);
  }
}

TEST_CASE("a pool never gives out more than one half") {
  Pool pool(1);
  for (int round = 0; round < 3; ++round) {
    Pool::Chunk chunk;
    std::size_t bytes = 0;
    for (Pool::Ref ref = pool.allocate(chunk, 640); ref != Pool::kNone; ref = pool.allocate(chunk, 640)) {
      REQUIRE(pool.is_current(ref));
      REQUIRE(pool.is_current(ref + 9));
      bytes += 640;
    }
    CHECK(pool.crowded());
    CHECK(bytes > 450'000);
    CHECK(bytes <= 524'288);
    pool.swap_halves();
    CHECK_FALSE(pool.crowded());
    CHECK_FALSE(pool.is_current(Pool::kNone));
  }
}

}  // namespace
}  // namespace sette::test
