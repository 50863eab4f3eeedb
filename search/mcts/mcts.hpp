#pragma once

#include <algorithm>
#include <array>
#include <optional>
#include <span>
#include <vector>

#include "search/mcts/concepts.hpp"
#include "search/mcts/lookahead.hpp"
#include "search/mcts/search.hpp"
#include "search/mcts/tree.hpp"
#include "search/skill.hpp"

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
  Findings search(const Belief& belief, std::span<const Move> only, Evaluator evaluator, const Job& job,
                  const OnFindings& on_findings) {
    const State root = belief.state();
    std::array<Move, State::kMostMoves> list;
    std::span<const Move> moves = only.empty() ? std::span(list.data(), root.list_moves(list)) : only;
    const bool full_skill = job.settings.skill_level >= kFullSkill;
    const Path<State> path(belief.keys());
    const std::optional<ShortWin> win =
        find_short_win(root, moves, path, full_skill ? job.settings.judgement.tunables.lookahead : 1);
    Random random(~job.seed);
    if (!win && random.fraction() < skill_at(job.settings.skill_level).blunders)
      moves = moves.subspan(random.below(moves.size()), 1);

    // A tree for some of the moves would mislead a later search, and a kept one would lift a low skill level.
    const bool keepable = only.empty() && full_skill;
    if (!keepable || !reuse_tree(belief, job.settings.judgement)) plant(root, moves, evaluator, job.settings.cpu);
    owner_.reset();
    if (keepable) owner_.emplace(Owner{belief, job.settings.judgement});

    if (win) tree_.root().prove(win->move, Proof(root.mover(), win->within), root.mover());
    if (job.settings.root_noise > 0) add_noise(job.settings.root_noise, random);
    return Run<State, Evaluator>(tree_, root, path, evaluator, job).finish(on_findings);
  }

 private:
  struct ShortWin {
    Move move;
    int within;
  };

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

  void plant(const State& root, std::span<const Move> moves, Evaluator& evaluator, CpuChoice cpu) {
    tree_.plant(moves);
    with_cpu(cpu,
             [&]<class Cpu>(Cpu) { Tree<State>::template give_priors<Cpu>(tree_.root(), root, moves, evaluator); });
  }

  void add_noise(float share, Random& random) {
    constexpr float kNoiseSharpness = 8;  // most of it goes to a few moves, so that each of them gets a real trial
    std::vector<float> noise(tree_.root().size());
    for (float& logit : noise) logit = random.fraction();
    softmax(noise, kNoiseSharpness);
    tree_.root().lean_towards(noise, share);
  }

  static std::optional<ShortWin> find_short_win(const State& root, std::span<const Move> moves, const Path<State>& path,
                                                int farthest) {
    Lookahead<State> lookahead(path, root.mover());
    for (int within = 1; within <= std::min(farthest, kFarthestLookahead<State>); ++within) {
      const auto win = std::ranges::find_if(moves, [&](Move move) { return lookahead.wins_by(root, move, within); });
      if (win != moves.end()) return ShortWin{*win, within};
    }
    return std::nullopt;
  }

  Tree<State> tree_;
  std::optional<Owner> owner_;
};

}  // namespace sette::search
