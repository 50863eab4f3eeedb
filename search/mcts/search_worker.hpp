#pragma once

#include <algorithm>
#include <cstdint>
#include <optional>
#include <span>
#include <utility>
#include <vector>

#include "search/mcts/concepts.hpp"
#include "search/mcts/position_history.hpp"
#include "search/mcts/solver.hpp"
#include "search/mcts/systematic_sampler.hpp"
#include "search/mcts/tree.hpp"

namespace sette::search {

struct BatchStats {
  std::uint64_t nodes_passed = 0;
  int deepest = 0;
};

// One thread's select, expand, evaluate and back up. A batch of simulations goes down together and splits as the visits
// thin out, and each still ends in a leaf of its own. So the nodes near the root, which all threads share, are touched
// once for many simulations.
template <GameState State, LeafEvaluator<State> Evaluator, class Cpu>
class SearchWorker {
 public:
  using Node = typename Tree<State>::Node;
  using Selection = typename Node::Selection;
  using Tally = search::Tally<State::kSeats>;

  SearchWorker(Tree<State>& tree, const PositionHistory<State>& history, Evaluator& evaluator, Random random)
      : tree_(&tree), history_(history), evaluator_(evaluator), random_(random) {}

  // Runs `count` simulations from the root, down any but the `excluded` edges, and tells `note` what came of each edge
  // selected there.
  template <class Note>
  BatchStats simulate(const State& root, std::uint32_t count, std::span<const unsigned> excluded, const Note& note) {
    seat_ = root.mover();
    const auto rule = evaluator_.selection_rule(true).at_root();
    Cpu::enter([&] {
      while (count > 0) {
        const Selection selection =
            excluded.empty() ? tree_->root().template select_edge<Cpu>(count, rule, random_, tree_->sharing())
                             : tree_->root().select_edge_except(excluded, count, rule, random_);
        note(selection, traverse_edge(tree_->root(), selection, root, 1));
        count -= selection.simulations;
      }
    });
    return std::exchange(stats_, {});
  }

 private:
  struct ChildResults {
    Tally tally;
    bool decided = false;  // the game is over there, or its winner is proven
  };

  // A conditional move takes its share of the simulations that choose it, rounded at random.
  SETTE_INLINE Selection select_available_at(Node& node, const State& state, std::uint32_t count, std::size_t refused) {
    const auto& rule = evaluator_.selection_rule(state.mover() == seat_);
    if constexpr (HasConditionalMoves<State>) {
      const auto count_able = [&](typename State::Move move, std::uint32_t simulations) __attribute__((always_inline)) {
        if (!State::is_conditional(move) || refused + 1 == node.size()) return simulations;
        const float share = static_cast<float>(simulations) * state.availability(move);
        return std::min(simulations, static_cast<std::uint32_t>(share + random_.fraction()));
      };
      return node.template select_available_edge<Cpu>(std::span(unavailable_).last(refused), count, rule, random_,
                                                      tree_->sharing(), count_able);
    } else {
      return node.template select_edge<Cpu>(count, rule, random_, tree_->sharing());
    }
  }

  // The last `refused` of `unavailable_` are the edges of this node that have turned these simulations away.
  SETTE_INLINE Tally visit(Node& node, State& state, std::uint32_t count, int depth, std::size_t refused) {
    [[maybe_unused]] const std::size_t earlier = unavailable_.size();
    Tally tally;
    while (count > 0 && !node.proof()) {
      const Selection selection = select_available_at(node, state, count, refused);
      if (selection.simulations > 0) tally.add(traverse_edge(node, selection, state, depth + 1));
      count -= selection.simulations;
      if constexpr (HasConditionalMoves<State>) {
        if (selection.turned_away == 0) continue;
        if (selection.turned_away < count) {
          tally.add(choose_again(node, selection, state, depth, refused));
          count -= selection.turned_away;
        } else {  // no others are left, so this needs no recursion, which keeps a deep line's stack small
          rule_out(selection, state);
          ++refused;
        }
      }
    }
    if constexpr (HasConditionalMoves<State>) unavailable_.resize(earlier);
    if (count > 0) tally.add(node.proof().leaders(), count);
    return tally;
  }

  // The simulations that were turned away choose among the other moves.
  SETTE_INLINE Tally choose_again(Node& node, const Selection& selection, State state, int depth, std::size_t refused) {
    rule_out(selection, state);
    const Tally tally = descend(node, state, selection.turned_away, depth, refused + 1);
    unavailable_.pop_back();
    return tally;
  }

  SETTE_INLINE void rule_out(const Selection& selection, State& state) {
    state.rule_out(selection.link.move);
    unavailable_.push_back(selection.index);
  }

  // Takes the selected simulations down their edge, to `depth` and beyond, and backs their scores up.
  SETTE_INLINE Tally traverse_edge(Node& node, const Selection& selection, const State& state, int depth) {
    stats_.nodes_passed += selection.simulations;
    stats_.deepest = std::max(stats_.deepest, depth);
    tree_->prefetch(selection.link);
    ChildResults all;
    if (selection.link.proof) [[unlikely]] {
      all.tally.add(selection.link.proof.leaders(), selection.simulations);
    } else {
      for (SystematicSampler sampler(selection.simulations, random_); !sampler.empty();) {
        State next = state;
        const Outcome outcome = next.play(selection.link.move, sampler);
        visit_child(node, selection, outcome, next, sampler.take(), depth, all);
      }
    }
    std::uint32_t movers_sum = all.tally.sums[state.mover()];
    if constexpr (SelfDeterminizing<State>) {
      if (state.tests_secret(selection.link.move))
        movers_sum = Cpu::enter([&] { return sum_as_expected(node, selection, state, depth, movers_sum); });
    }
    node.backup(selection, movers_sum, all.tally.products, tree_->sharing());
    if (all.decided) try_to_prove(*tree_, node, state, selection.link.move, history_);
    return all.tally;
  }

  // Self-determinization: a mover who cannot see the searching seat's secrets chooses by the outcomes that they expect.
  // So those are searched too, and score this edge, while only the true ones count further up.
  SETTE_INLINE std::uint32_t sum_as_expected(Node& node, const Selection& selection, const State& state, int depth,
                                             std::uint32_t true_sum) {
    ChildResults imagined;
    std::uint32_t true_ones = selection.simulations;
    for (std::uint32_t i = 0; i < selection.simulations; ++i) {
      std::optional<Branch<State>> branch = state.self_determinized(selection.link.move, random_);
      if (!branch) continue;
      visit_child(node, selection, branch->outcome, branch->state, 1, depth, imagined);
      --true_ones;
    }
    return imagined.tally.sums[state.mover()] + (true_sum / selection.simulations * true_ones);
  }

  SETTE_INLINE void visit_child(Node& parent, const Selection& selection, Outcome outcome, State& state,
                                std::uint32_t count, int depth, ChildResults& results) {
    const std::uint64_t key = state.key();
    if (history_.ends_at(state, key)) {
      results.tally.add(state.leaders(), count);
      results.decided = true;
      return;
    }
    if constexpr (NotesRepetition<State>) state.set_repeated(history_.has(key));
    Node* node =
        depth < kMaxDepth ? find_or_expand(parent, selection, history_.label_of(outcome, key), state) : nullptr;
    if (node == nullptr) {
      for (; count > 0; --count) results.tally.add(evaluator_.template evaluate<Cpu>(state, random_));
      return;
    }
    history_.push(key);
    results.tally.add(descend(*node, state, count, depth));
    history_.pop();
    results.decided |= static_cast<bool>(node->proof());
  }

  // Null for a leaf. An edge's first visit may already go on, in a node that another order of moves has made.
  SETTE_INLINE Node* find_or_expand(Node& parent, const Selection& selection, ChildLabel label, const State& state) {
    const bool expandable = selection.visits >= evaluator_.selection_rule(true).expand_visits;
    if (Node* child = expandable ? tree_->find_child(parent, selection, label, chunk_) : nullptr) return child;
    std::uint64_t key = 0;
    if constexpr (HasTranspositions<State>) {
      key = history_.transposition_key(state, label);
      if (Node* known = tree_->link_transposition(parent, selection.index, label, key, chunk_)) return known;
    }
    if (!expandable) return nullptr;
    return Cpu::enter(
        [&] { return tree_->template expand<Cpu>(parent, selection.index, label, key, state, evaluator_, chunk_); });
  }

  Tally descend(Node& node, State& state, std::uint32_t count, int depth, std::size_t refused = 0) {
    return Cpu::enter([&] { return visit(node, state, count, depth, refused); });
  }

  Tree<State>* tree_;
  PositionHistory<State> history_;
  Evaluator& evaluator_;
  Seat seat_ = 0;  // the one that searches
  Random random_;
  NodePool::Chunk chunk_;
  BatchStats stats_;
  std::vector<unsigned> unavailable_;  // edges along the present path
};

}  // namespace sette::search
