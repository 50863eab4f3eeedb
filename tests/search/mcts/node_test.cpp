#include "search/mcts/node.hpp"

#include <doctest/doctest.h>

#include <cmath>
#include <new>
#include <numeric>

#include "engine/util/cpu_dispatch.hpp"
#include "search/mcts/recent_scores.hpp"
#include "search/mcts/root_moves.hpp"

namespace sette::test {
namespace {

using namespace search;

using NumberedNode = Node<std::uint16_t>;

NumberedNode& node_with_moves(unsigned count, NodePool& pool) {
  std::vector<std::uint16_t> moves(count);
  std::iota(moves.begin(), moves.end(), 0);
  NodePool::Chunk chunk;
  return *new (pool.at(pool.allocate(chunk, NumberedNode::bytes_for(count)))) NumberedNode(moves);
}

TEST_CASE("selection chooses the edge with the highest upper bound, with and without AVX2") {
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
    const unsigned first = random.below(size);
    const unsigned likeliest =
        with_cpu(CpuChoice::Auto, [&](auto cpu) { return highest_prior(cpu, priors.data(), first, size); });
    CHECK(likeliest == highest_prior(Plain{}, priors.data(), first, size));
    CHECK(priors[likeliest] == std::ranges::max(std::span(priors).subspan(first, size - first)));
    check(UctBound{5e4F}, bounds);
    check(PuctBound{30, 2e4F, priors.data()}, prior_bounds);
  }
}

TEST_CASE("a node keeps its means and its choice through more visits than 32 bits can count") {
  NodePool pool(1);
  NumberedNode& node = node_with_moves(3, pool);
  Random random(10);
  for (std::uint64_t total = 0; total < 6'000'000'000;) {
    const NumberedNode::Selection selection = node.select_edge<Plain>(60'000, UctRule{0.35F}, random);
    node.backup(selection, selection.simulations * (selection.link.move + 1U) * (kWinScore / 4));
    total += selection.simulations;
  }
  node.for_each_edge([](const NumberedNode::Edge& edge) {
    CHECK(edge.mean() == doctest::Approx((edge.link.move + 1) / 4.0).epsilon(0.001));
    CHECK((edge.visits > 100'000'000) == (edge.link.move == 2));
  });
}

TEST_CASE("equal moves are first tried in the order of their priors, and then visited in proportion to them") {
  NodePool pool(1);
  const std::array chances{0.1F, 0.4F, 0.05F, 0.3F, 0.15F};
  NumberedNode& node = node_with_moves(5, pool);
  node.mix_priors(chances, 1);
  Random random(10);
  std::vector<int> order;
  for (int visit = 0; visit < 10'000; ++visit) {
    const NumberedNode::Selection selection = node.select_edge<Plain>(1, PuctRule{1}, random);
    if (selection.visits == 0) order.push_back(selection.link.move);
    node.backup(selection, kWinScore / 2);
  }
  CHECK(order == std::vector{1, 3, 4, 0, 2});
  node.for_each_edge([&](const NumberedNode::Edge& edge) {
    CHECK(std::abs((edge.visits / 1e4) - chances.at(edge.link.move)) < 0.001);
  });
}

TEST_CASE("the virtual loss of a batch in flight does not drive another thread off a move that is clearly best") {
  NodePool pool(1);
  NumberedNode& node = node_with_moves(2, pool);
  node.mix_priors(std::array{0.5F, 0.5F}, 1);
  Random random(10);
  const auto selection = [&] { return node.select_edge<Plain>(64, PuctRule{0.1F}, random); };
  const auto score = [](std::uint16_t move) { return (50 + (3U * move)) * (kWinScore / 100); };
  NumberedNode::Selection out = selection();
  for (int group = 0; group < 150; ++group) {
    const NumberedNode::Selection back = std::exchange(out, selection());
    node.backup(back, back.simulations * score(back.link.move));
  }
  node.backup(out, out.simulations * score(out.link.move));
  std::array<std::uint32_t, 2> visits{};
  node.for_each_edge([&](const NumberedNode::Edge& edge) {
    visits.at(edge.link.move) = edge.visits;
    CHECK(edge.sum == std::int64_t{edge.visits} * score(edge.link.move));
  });
  CHECK(visits[1] > 8 * visits[0]);
}

TEST_CASE("simulations that a move turns away count as no visits, and choose among the other edges") {
  NodePool pool(1);
  NumberedNode& node = node_with_moves(12, pool);
  Random random(10);
  const auto select = [&](std::span<const unsigned> unavailable, std::uint32_t able) {
    return with_cpu(CpuChoice::Auto, [&]<class Cpu>(Cpu) {
      return node.select_available_edge<Cpu>(unavailable, 1, PuctRule{0.1F}, random, Sharing::Shared,
                                             [&](std::uint16_t, std::uint32_t) { return able; });
    });
  };
  node.mix_priors(std::vector<float>(12, 1.0F / 12), 1);
  std::vector<unsigned> unavailable;
  while (unavailable.size() < 11) {
    const NumberedNode::Selection refused = select(unavailable, 0);
    CHECK((refused.simulations == 0 && refused.turned_away == 1));
    CHECK(std::ranges::count(unavailable, refused.index) == 0);
    unavailable.push_back(refused.index);
  }
  const NumberedNode::Selection last = select(unavailable, 1);
  CHECK(std::ranges::count(unavailable, last.index) == 0);
  node.for_each_edge([&](const NumberedNode::Edge& edge) { CHECK(edge.visits == (edge.index == last.index ? 1 : 0)); });
}

TEST_CASE("a winning move proves its node only if it is always available, and its mover can see that it wins") {
  NodePool pool(1);
  NumberedNode& node = node_with_moves(2, pool);
  node.prove(0, Proof(1, 1), 1, {.conditional = true});
  node.prove(0, Proof(1, 1), 1, {.hidden_from_mover = true});
  CHECK(node.edge_of(0).link.proof.wins(1));
  CHECK_FALSE(node.proof());
  node.prove(1, Proof(1, 1), 1);
  CHECK(node.proof().wins(1));
}

TEST_CASE("a line goes on with the most visited move, and not with a win that is seldom available") {
  NodePool pool(1);
  NumberedNode& node = node_with_moves(2, pool);
  Random random(10);
  for (int i = 0; i < 50; ++i) {
    const NumberedNode::Selection selection = node.select_edge<Plain>(1, UctRule{0.1F}, random);
    node.backup(selection, selection.link.move == 1 ? kWinScore / 2 : 0);
  }
  node.prove(0, Proof(1, 1), 1, {.conditional = true});
  CHECK(expected_move(node, 1) == 1);
  node.prove(0, Proof(1, 1), 1);
  CHECK(expected_move(node, 1) == 0);
}

TEST_CASE("a losing move keeps its score if its mover cannot see the loss, and still helps to prove its node") {
  NodePool pool(1);
  NumberedNode& node = node_with_moves(2, pool);
  Random random(10);
  for (int i = 0; i < 10; ++i) node.backup(node.select_edge<Plain>(1, UctRule{0.1F}, random), kWinScore / 2);
  node.prove(0, Proof(0, 1), 1, {.hidden_from_mover = true});
  node.prove(1, Proof(0, 1), 1);
  CHECK(node.edge_of(0).mean() == 0.5);
  CHECK(node.edge_of(1).mean() == 0);
  CHECK(node.proof().wins(0));
}

TEST_CASE("a recent score leaves out the early visits to its move") {
  NodePool pool(1);
  NumberedNode& node = node_with_moves(1, pool);
  RecentScores<std::uint16_t> recent;
  Random random(10);
  for (std::uint64_t done = 1; done <= 5000; ++done) {
    node.backup(node.select_edge<Plain>(1, UctRule{0.35F}, random), done <= 1250 ? kWinScore : kWinScore / 2);
    recent.update(node, done);
  }
  CHECK(node.edge_of(0).mean() == doctest::Approx(0.625).epsilon(0.001));
  CHECK(recent.of(node.edge_of(0), 0).value_or(0) == doctest::Approx(0.5).epsilon(0.001));
}

}  // namespace
}  // namespace sette::test
