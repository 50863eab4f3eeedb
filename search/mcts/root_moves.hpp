// Reading the tree: which move is best, how clearly, and what is expected to follow.
#pragma once

#include <algorithm>
#include <cmath>
#include <optional>
#include <tuple>
#include <utility>
#include <vector>

#include "engine/util/sort.hpp"
#include "search/mcts/position_history.hpp"
#include "search/mcts/time_manager.hpp"
#include "search/mcts/tree.hpp"

namespace sette::search {

// Highest for the quickest proven win, then by visits and score, and lowest for the quickest proven loss.
template <class Edge>
auto rank_of(const Edge& edge, Seat mover) {
  const Proof proof = edge.link.proof;
  const int certainty = proof ? 100 - static_cast<int>(proof.moves()) : 0;
  return std::tuple(proof.wins(mover) ? certainty : -certainty, edge.visits, edge.sum, ~edge.index);
}

template <class Move, class Rank>
typename Node<Move>::Edge best_edge_by(const Node<Move>& node, const Rank& rank) {
  typename Node<Move>::Edge best{};
  node.for_each_edge([&](const auto& edge) {
    if (edge.index == 0 || rank(edge) > rank(best)) best = edge;
  });
  return best;
}

template <class Move>
typename Node<Move>::Edge best_edge(const Node<Move>& node, Seat mover) {
  return best_edge_by(node, [&](const auto& edge) { return rank_of(edge, mover); });
}

// The best first.
template <class Move>
std::vector<typename Node<Move>::Edge> ranked_edges(const Node<Move>& node, Seat mover) {
  using Edge = typename Node<Move>::Edge;
  std::vector<Edge> edges;
  edges.reserve(node.size());
  node.for_each_edge([&](const Edge& edge) { edges.push_back(edge); });
  std::ranges::sort(edges, std::greater{}, [&](const Edge& edge) { return rank_of(edge, mover); });
  return edges;
}

// Moves the edge with the highest lower confidence bound (LCB) to the front of some ranked edges. The bound is the mean
// less `width` / √visits. A move that proved itself late can thus be played before it has caught up in visits.
template <class Edge>
void choose_by_lower_bound(std::vector<Edge>& edges, double width) {
  constexpr std::uint32_t kLeastShare = 10;  // one with under a tenth of the most visits may just have been lucky
  if (width == 0 || edges.front().link.proof) return;
  const std::uint32_t least = 1 + (edges.front().visits / kLeastShare);
  const auto best = std::ranges::max_element(edges, {}, [&](const Edge& edge) {
    return edge.link.proof || edge.visits < least ? -HUGE_VAL : edge.mean() - (width / std::sqrt(edge.visits));
  });
  std::rotate(edges.begin(), best, best + 1);
}

// Nothing for an edge that has been neither visited nor proven.
template <class Edge>
std::optional<double> expected_score(const Edge& edge, Seat mover) {
  if (edge.link.proof) return edge.link.proof.wins(mover) ? 1.0 : 0.0;
  return edge.visits > 0 ? std::optional(edge.mean()) : std::nullopt;
}

// The best-ranked edges for MultiPV, in the order of their scores.
template <class Move, class ScoreOf>
std::vector<typename Node<Move>::Edge> best_lines(const Node<Move>& node, Seat mover, std::size_t count,
                                                  const ScoreOf& score_of) {
  auto edges = ranked_edges(node, mover);
  edges.resize(std::min(edges.size(), count));
  sort_descending(edges, [&](const auto& edge) {
    if (edge.link.proof) return edge.link.proof.wins(mover) ? 2.0 : -2.0;
    return score_of(edge).value_or(-1.0);
  });
  return edges;
}

template <class Move>
std::vector<typename Node<Move>::Edge> best_lines(const Node<Move>& node, Seat mover, std::size_t count) {
  return best_lines(node, mover, count, [&](const auto& edge) { return expected_score(edge, mover); });
}

template <class Move>
RootStability stability_at(const Node<Move>& root) {
  using Edge = typename Node<Move>::Edge;
  Edge first{};
  Edge second{};
  unsigned open = 0;  // a proven win would have ended the search, so the other edges are losses
  root.for_each_edge([&](const Edge& edge) {
    open += edge.link.proof ? 0 : 1;
    if (edge.link.proof || edge.visits <= second.visits) return;
    second = edge;
    if (second.visits > first.visits) std::swap(first, second);
  });
  if (second.visits == 0) return {.only_move = open <= 1};
  return {.contested = second.mean() > first.mean(), .lead = first.visits - second.visits, .score = first.mean()};
}

template <GameState State>
Branch<State> likeliest_branch(const State& state, typename State::Move move) {
  Branch<State> likeliest{state, Outcome{}, Odds{0, 1}};
  for_each_branch(state, move, [&](const Branch<State>& branch) {
    if (likeliest.odds < branch.odds) likeliest = branch;
  });
  return likeliest;
}

// Proofs rank the moves only once the node is proven, since the mover may not act on them. A loss that they can see has
// lost its sum.
template <class Move>
Move expected_move(const Node<Move>& node, Seat mover) {
  if (node.proof()) return best_edge(node, mover).link.move;
  const auto rank = [&](const auto& edge) {
    return std::tuple(!edge.link.proof || edge.sum > 0, edge.visits, rank_of(edge, mover));
  };
  return best_edge_by(node, rank).link.move;
}

// `move` from the root, then the expected move of each node for as long as the tree goes on.
template <GameState State>
std::vector<Step<typename State::Move>> principal_variation(const Tree<State>& tree, State state,
                                                            PositionHistory<State> history, typename State::Move move) {
  std::vector<Step<typename State::Move>> steps;
  for (const auto* node = &tree.root();;) {
    const Branch<State> branch = likeliest_branch(state, move);
    steps.push_back({move, branch.outcome});
    state = branch.state;
    node = tree.child(*node, move, history.label_of(branch.outcome, state.key()));
    if constexpr (HasConditionalMoves<State>) steps.back().move = State::unconditional(move);
    if (node == nullptr || steps.size() == kMaxDepth) return steps;
    history.push(state.key());
    move = expected_move(*node, state.mover());
  }
}

}  // namespace sette::search
