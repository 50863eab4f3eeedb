#pragma once

#include <algorithm>
#include <cstdint>
#include <optional>
#include <utility>
#include <vector>

#include "search/mcts/root_moves.hpp"

namespace sette::search {

// The root moves' scores without the first quarter to half of a search. A mean of all visits lags behind what a search
// has learned, and is too hopeful, since the opponent's bad replies are mostly tried early. With a single line the move
// is still chosen by that mean, whose variance is lower. MultiPV orders its lines by these scores.
template <class Move>
class RecentScores {
 public:
  using Edge = typename Node<Move>::Edge;

  // Takes a snapshot whenever the simulations have doubled.
  void update(const Node<Move>& root, std::uint64_t simulations) {
    if (simulations < next_snapshot_) return;
    next_snapshot_ = 2 * simulations;
    older_ = std::exchange(newer_, {});
    root.for_each_edge([&](const Edge& edge) { newer_.push_back(edge); });
  }

  // A move that has had few of its visits lately keeps the mean of them all.
  [[nodiscard]] std::optional<double> of(Edge edge, Seat mover) const {
    if (!older_.empty()) {
      const Edge& old = older_[edge.index];
      if (old.visits <= edge.visits / 3 * 2) {
        edge.visits -= old.visits;
        edge.sum = std::max<std::int64_t>(edge.sum - old.sum, 0);
      }
    }
    return expected_score(edge, mover);
  }

 private:
  std::uint64_t next_snapshot_ = 64;
  std::vector<Edge> older_;
  std::vector<Edge> newer_;
};

}  // namespace sette::search
