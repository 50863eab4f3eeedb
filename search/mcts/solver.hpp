#pragma once

#include <optional>

#include "search/mcts/position_history.hpp"
#include "search/mcts/proof.hpp"
#include "search/mcts/tree.hpp"

namespace sette::search {

// MCTS-Solver: marks `move` as proven if every one of its outcomes ends the game, or leads to a proven node, with one
// winner.
template <GameState State>
[[gnu::noinline]] void try_to_prove(Tree<State>& tree, Node<typename State::Move>& node, const State& state,
                                    typename State::Move move, const PositionHistory<State>& history) {
  const auto proof_after = [&](const Branch<State>& branch) -> Proof {
    const std::uint64_t key = branch.state.key();
    if (history.ends_at(branch.state, key)) {
      const std::optional<Seat> winner = branch.state.leaders().winner();
      return winner ? Proof(*winner, 0) : Proof();
    }
    const auto* child = tree.child(node, move, history.label_of(branch.outcome, key));
    if (child == nullptr || !child->proof()) return {};
    // Graph-history interaction: a proof must hold on every path that shares the node.
    if (!tree.is_graph() || !history.has_only_on_path(key)) return child->proof();
    tree.note_lacking_proof();
    return {};
  };
  Proof so_far;
  const bool proven = all_branches(state, move, [&](const Branch<State>& branch) {
    so_far = so_far ? so_far.with(proof_after(branch)) : proof_after(branch);
    return static_cast<bool>(so_far);
  });
  if (!proven) return;
  ProofLimits limits;
  if constexpr (HasConditionalMoves<State>) limits.conditional = State::is_conditional(move);
  if constexpr (SelfDeterminizing<State>) limits.hidden_from_mover = state.tests_secret(move);
  node.prove(move, so_far.one_move_earlier(), state.mover(), limits);
}

}  // namespace sette::search
