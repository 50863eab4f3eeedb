#pragma once

#include <algorithm>
#include <array>
#include <optional>
#include <span>

#include "search/lookahead.hpp"
#include "search/run.hpp"
#include "search/searchable.hpp"
#include "search/tree.hpp"

namespace sette::search {

// Information-set Monte Carlo tree search for any game, which keeps its tree from one move to the next.
template <GameBelief Belief, LeafEvaluator<typename Belief::State> Evaluator>
class Mcts {
 public:
  using State = typename Belief::State;
  using Move = typename State::Move;
  using Findings = typename Run<State, Evaluator>::Findings;
  using OnFindings = typename Run<State, Evaluator>::OnFindings;

  explicit Mcts(Pool& pool) : tree_(pool) {}

  // The game must not be over. `only` is empty, or the legal moves to choose among.
  Findings search(const Belief& belief, std::span<const Move> only, const Evaluator& evaluator, const Job& job,
                  const OnFindings& on_findings) {
    const State root = belief.state();
    std::array<Move, State::kMostMoves> list;
    const std::span<const Move> moves = only.empty() ? std::span(list.data(), root.list_moves(list)) : only;
    // A tree for some of the moves would mislead a later search, and a kept one would lift a low skill level.
    const bool keepable = only.empty() && job.settings.skill_level >= kFullSkill;
    if (!keepable || !reuse_tree(belief, job.settings.judgement)) tree_.plant(moves);
    owner_.reset();
    if (keepable) owner_.emplace(Owner{belief, job.settings.judgement});

    const Path<State> path(belief.keys());
    mark_short_win(root, moves, path, job.settings.skill_level >= kFullSkill ? kLookahead : 1);
    return Run<State, Evaluator>(tree_, root, path, evaluator, job).finish(on_findings);
  }

 private:
  static constexpr int kLookahead = 3;

  // A tree's numbers rest on its seat's secrets, so it serves only a view that extends the one it was grown from.
  struct Owner {
    Belief belief;
    Judgement judgement;
  };

  bool reuse_tree(const Belief& belief, const Judgement& judgement) {
    if (!owner_ || owner_->judgement != judgement) return false;
    const auto steps = belief.steps_since(owner_->belief);
    return steps && tree_.advance(*steps);
  }

  void mark_short_win(const State& root, std::span<const Move> moves, const Path<State>& path, int farthest) {
    Lookahead<State> lookahead(path, root.mover());
    for (int within = 1; within <= farthest; ++within) {
      const auto win = std::ranges::find_if(moves, [&](Move move) { return lookahead.wins_by(root, move, within); });
      if (win != moves.end()) return tree_.root().prove(*win, Proof(root.mover(), within), root.mover());
    }
  }

  Tree<State> tree_;
  std::optional<Owner> owner_;
};

}  // namespace sette::search
