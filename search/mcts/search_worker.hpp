#pragma once

#include <algorithm>
#include <cstdint>
#include <utility>

#include "search/mcts/concepts.hpp"
#include "search/mcts/path.hpp"
#include "search/mcts/solver.hpp"
#include "search/mcts/systematic_sampler.hpp"
#include "search/mcts/tree.hpp"

namespace sette::search {

struct Footprint {
  std::uint64_t nodes_passed = 0;
  int deepest = 0;
};

// One thread's way through the tree. Simulations go down in groups that split as the visits thin out, and each still
// ends in a leaf of its own. So the nodes near the root, which all threads share, are touched once for a whole group.
template <GameState State, LeafEvaluator<State> Evaluator, class Cpu>
class Walker {
 public:
  using Node = typename Tree<State>::Node;
  using Claim = typename Node::Claim;
  using Tally = search::Tally<State::kSeats>;

  Walker(Tree<State>& tree, const Path<State>& path, Evaluator evaluator, std::uint32_t batch_divisor, Random random)
      : tree_(&tree), path_(path), evaluator_(std::move(evaluator)), batch_divisor_(batch_divisor), random_(random) {}

  // Runs `count` simulations from the root, and tells `note` what came of each group.
  template <class Note>
  Footprint simulate(const State& root, std::uint32_t count, const Note& note) {
    seat_ = root.mover();
    Cpu::enter([&] {
      while (count > 0) {
        const Claim claim = claim_at(tree_->root(), root, count);
        note(claim, follow(tree_->root(), claim, root, 1));
        count -= claim.simulations;
      }
    });
    return std::exchange(footprint_, {});
  }

 private:
  struct Arrival {
    Tally tally;
    bool decided = false;  // the game is over there, or its winner is proven
  };

  SETTE_INLINE Claim claim_at(Node& node, const State& state, std::uint32_t count) {
    return node.template claim<Cpu>(count, evaluator_.selection(state.mover() == seat_), batch_divisor_, random_);
  }

  SETTE_INLINE Tally visit(Node& node, const State& state, std::uint32_t count, int depth) {
    Tally tally;
    while (count > 0 && !node.proof()) {
      const Claim claim = claim_at(node, state, count);
      tally.add(follow(node, claim, state, depth + 1));
      count -= claim.simulations;
    }
    if (count > 0) tally.add(node.proof().leaders(), count);
    return tally;
  }

  // Takes the claimed simulations down their edge, to `depth` and beyond, and credits it with their scores.
  SETTE_INLINE Tally follow(Node& node, const Claim& claim, const State& state, int depth) {
    footprint_.nodes_passed += claim.simulations;
    footprint_.deepest = std::max(footprint_.deepest, depth);
    Arrival all;
    if (claim.link.proof) [[unlikely]] {
      all.tally.add(claim.link.proof.leaders(), claim.simulations);
    } else {
      for (Comb comb(claim.simulations, random_); !comb.empty();) {
        State next = state;
        const Outcome outcome = next.play(claim.link.move, comb);
        arrive(node, claim, outcome, next, comb.take(), depth, all);
      }
    }
    node.credit(claim, all.tally.sums[state.mover()]);
    if (all.decided) try_to_prove(*tree_, node, state, claim.link.move, path_);
    return all.tally;
  }

  SETTE_INLINE void arrive(Node& parent, const Claim& claim, Outcome outcome, const State& state, std::uint32_t count,
                           int depth, Arrival& arrival) {
    const std::uint64_t key = state.key();
    if (path_.ends_at(state, key)) {
      arrival.tally.add(state.leaders(), count);
      arrival.decided = true;
      return;
    }
    const bool ripe = claim.visits >= evaluator_.selection(true).expand_visits && depth < kDeepestPath;
    Node* node = ripe ? tree_->template reach<Cpu>(parent, claim, outcome, state, evaluator_, chunk_) : nullptr;
    if (node == nullptr) {
      for (; count > 0; --count) arrival.tally.add(evaluator_.template evaluate<Cpu>(state, random_));
      return;
    }
    path_.push(key);
    arrival.tally.add(descend(*node, state, count, depth));
    path_.pop();
    arrival.decided |= static_cast<bool>(node->proof());
  }

  Tally descend(Node& node, const State& state, std::uint32_t count, int depth) {
    return Cpu::enter([&] { return visit(node, state, count, depth); });
  }

  Tree<State>* tree_;
  Path<State> path_;
  Evaluator evaluator_;
  std::uint32_t batch_divisor_;
  Seat seat_ = 0;  // the one that searches
  Random random_;
  Pool::Chunk chunk_;
  Footprint footprint_;
};

}  // namespace sette::search
