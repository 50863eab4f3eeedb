#pragma once

#include <algorithm>
#include <array>
#include <optional>
#include <span>
#include <vector>

#include "engine/util/cpu_dispatch.hpp"
#include "search/mcts/analysis.hpp"
#include "search/mcts/concepts.hpp"
#include "search/mcts/lookahead.hpp"
#include "search/mcts/root_policy.hpp"
#include "search/mcts/search.hpp"
#include "search/mcts/tree.hpp"

namespace sette::search {

// Information-set Monte Carlo tree search (single-observer ISMCTS) for any game, which keeps its tree from one move to
// the next.
template <GameBelief Belief, LeafEvaluator<typename Belief::State> Evaluator>
class Mcts {
 public:
  using State = typename Belief::State;
  using Move = typename State::Move;
  using SearchResult = typename Search<State, Evaluator>::SearchResult;
  using OnResult = typename Search<State, Evaluator>::OnResult;

  explicit Mcts(NodePool& pool) : tree_(pool) {}

  // The game must not be over. `search_moves` is empty, or the legal moves to choose among.
  SearchResult search(const Belief& belief, std::span<const Move> search_moves, Evaluator& evaluator,
                      const SearchRequest& request, const OnResult& on_result) {
    const State root = belief.state();
    std::array<Move, State::kMaxMoves> list;
    std::span<const Move> moves = search_moves.empty() ? std::span(list.data(), root.list_moves(list)) : search_moves;
    const PositionHistory<State> history(belief.keys());
    const std::optional<ShortWin<Move>> win = find_short_win(root, moves, history, request);
    Random random(~request.seed);
    if (!win && random.fraction() < request.skill.blunders) moves = moves.subspan(random.below(moves.size()), 1);

    // A tree for some of the moves would mislead a later search, and a kept one would lift a low skill level.
    const bool keepable = search_moves.empty() && request.settings.skill_level >= kFullSkill;
    if (!keepable || !reuse_tree(belief, request.settings.eval))
      reset_tree(root, moves, evaluator, request.settings.cpu);
    owner_.emplace(Owner{belief, request.settings.eval, keepable, {}});

    if (win) tree_.root().prove(win->move, Proof(root.mover(), win->within), root.mover());
    if constexpr (PolicyEvaluator<Evaluator, State>) apply_root_temperature(root, evaluator);
    if (request.settings.root_noise > 0) add_noise(request.settings.root_noise, random);
    SearchResult result =
        Search<State, Evaluator>(tree_, root, history, evaluator, helpers_like(evaluator, request.settings), request)
            .run(on_result);
    owner_->chosen = result.lines.front().moves.front().move;
    return result;
  }

  // Goes on with the last search, under the move that it chose, so that the next one finds a larger tree.
  void ponder(Evaluator& evaluator, const SearchRequest& request) {
    if (!owner_ || !owner_->keepable || !owner_->chosen) return;
    const State root = owner_->belief.state();
    const PositionHistory<State> history(owner_->belief.keys());
    Search<State, Evaluator>(tree_, root, history, evaluator, helpers_like(evaluator, request.settings), request)
        .ponder(*owner_->chosen);
  }

  // Of the last search, the most visited move first. Empty if there has been none.
  template <class Notation>
  std::vector<MoveStats> root_stats(Evaluator& evaluator) const {
    if (!owner_) return {};
    const State root = owner_->belief.state();
    const PositionHistory<State> history(owner_->belief.keys());
    return RootReader<Notation, State, Evaluator>(tree_, root, history, evaluator).moves();
  }

 private:
  // A tree's numbers rest on its seat's secrets, so it serves only a view that extends the one it was grown from.
  struct Owner {
    Belief belief;
    EvalConfig eval;
    bool keepable;
    std::optional<Move> chosen;
  };

  // The other threads' evaluators. They are kept, since copying one takes as long as a hundred simulations.
  struct Helpers {
    EvalConfig eval;
    CpuChoice cpu{};
    std::vector<Evaluator> evaluators;
  };

  std::span<Evaluator> helpers_like(const Evaluator& evaluator, const Settings& settings) {
    const auto count = static_cast<std::size_t>(settings.threads - 1);
    if (helpers_.evaluators.size() != count || helpers_.eval != settings.eval || helpers_.cpu != settings.cpu)
      helpers_ = {settings.eval, settings.cpu, std::vector(count, evaluator)};
    return helpers_.evaluators;
  }

  bool reuse_tree(const Belief& belief, const EvalConfig& eval) {
    if (!owner_ || !owner_->keepable || owner_->eval != eval) return false;
    const auto steps = belief.steps_since(owner_->belief);
    return steps && tree_.advance_root(*steps, belief.keys());
  }

  void reset_tree(const State& root, std::span<const Move> moves, Evaluator& evaluator, CpuChoice cpu) {
    tree_.reset(moves);
    with_cpu(cpu, [&]<class Cpu>(Cpu) { Tree<State>::template set_priors<Cpu>(tree_.root(), root, moves, evaluator); });
  }

  // It starts from the policy again, since a kept root may have had this already.
  void apply_root_temperature(const State& root, Evaluator& evaluator) {
    if (evaluator.selection_rule(true).root_temperature == 1) return;
    std::vector<Move> moves;
    tree_.root().for_each_edge([&](const auto& edge) { moves.push_back(edge.link.move); });
    tree_.root().mix_priors(root_policy(root, moves, evaluator), 1);
  }

  void add_noise(float share, Random& random) {
    // Root noise, like AlphaZero's: most of it goes to a few moves, so that each of them gets a real trial.
    constexpr float kNoiseInverseTemperature = 8;
    std::vector<float> noise(tree_.root().size());
    for (float& logit : noise) logit = random.fraction();
    softmax(noise, kNoiseInverseTemperature);
    tree_.root().mix_priors(noise, share);
  }

  Tree<State> tree_;
  std::optional<Owner> owner_;
  Helpers helpers_;
};

}  // namespace sette::search
