// What a person may ask of a tree or of an evaluator. A `Notation` writes a game's moves: its `move` takes a Move, its
// `line` a span of Steps, and its `step` one Step. Without the last, no outcomes are shown.
#pragma once

#include <algorithm>
#include <cmath>
#include <vector>

#include "engine/util/sort.hpp"
#include "search/mcts/root_moves.hpp"
#include "search/mcts/root_policy.hpp"
#include "search/report.hpp"

namespace sette::search {

template <GameState State, class Evaluator>
Tally<State::kSeats> evaluate_once(const State& state, Evaluator& evaluator) {
  Random random(1);
  Tally<State::kSeats> tally;
  Plain::enter([&] { tally.add(evaluator.template evaluate<Plain>(state, random)); });
  return tally;
}

// The game must not be over.
template <class Notation, GameState State, LeafEvaluator<State> Evaluator>
StaticEvaluation static_evaluation(const State& state, Evaluator& evaluator) {
  const Tally<State::kSeats> tally = evaluate_once(state, evaluator);
  StaticEvaluation evaluation{
      static_cast<double>(tally.sums[state.mover()]) / kWinScore, static_cast<double>(tally.draws) / kWinScore, {}};
  if constexpr (PolicyEvaluator<Evaluator, State>) {
    std::array<typename State::Move, State::kMaxMoves> moves;
    const std::vector<float> priors = root_policy(state, std::span(moves).first(state.list_moves(moves)), evaluator);
    for (std::size_t i = 0; i < priors.size(); ++i) evaluation.policy.push_back({Notation::move(moves[i]), priors[i]});
    sort_descending(evaluation.policy, &StaticEvaluation::Prior::chance);
  }
  return evaluation;
}

// Reads the root's moves off a tree that no thread is searching.
template <class Notation, GameState State, LeafEvaluator<State> Evaluator>
class RootReader {
 public:
  RootReader(const Tree<State>& tree, const State& root, const PositionHistory<State>& history, Evaluator& evaluator)
      : tree_(tree), root_(root), history_(history), evaluator_(evaluator) {}

  [[nodiscard]] std::vector<MoveStats> moves() const {
    std::vector<MoveStats> all;
    for (const Edge& edge : ranked_edges(tree_.root(), root_.mover())) all.push_back(stats_of(edge));
    return all;
  }

 private:
  using Move = typename State::Move;
  using Edge = typename Node<Move>::Edge;

  [[nodiscard]] MoveStats stats_of(const Edge& edge) const {
    const std::optional<double> score = expected_score(edge, root_.mover());
    MoveStats stats{.move = Notation::move(edge.link.move),
                    .visits = edge.visits,
                    .prior = PolicyEvaluator<Evaluator, State> ? edge.prior / kWholePrior : 1.0 / tree_.root().size(),
                    .score = score,
                    .uncertainty = edge.link.proof ? 0 : standard_error(score.value_or(0.5), edge.visits),
                    .mate = mate_in<State>(edge.link.proof, root_.mover()),
                    .line = Notation::line(principal_variation(tree_, root_, history_, edge.link.move)),
                    .outcomes = {}};
    if constexpr (requires { Notation::step(Step<Move>{}); }) stats.outcomes = outcomes_of(edge.link.move);
    return stats;
  }

  // The largest that a mean of scores between 0 and 1 can have.
  static double standard_error(double mean, std::uint32_t visits) {
    return std::sqrt(mean * (1 - mean) / std::max(visits, 1U));
  }

  // With the odds by which the search draws them.
  [[nodiscard]] std::vector<OutcomeStats> outcomes_of(Move move) const {
    std::vector<OutcomeStats> outcomes;
    DrawEnumerator source;
    for (bool more = true; more; more = source.advance()) {
      State next = root_;
      Step<Move> step{move, {}};
      if constexpr (requires { next.play_reweighted(move, source); }) {
        step.outcome = next.play_reweighted(move, source);
      } else {
        step.outcome = next.play(move, source);
      }
      outcomes.push_back({Notation::step(step), source.odds().chance()});
      score(outcomes.back(), next, tree_.child(tree_.root(), move, history_.label_of(step.outcome, next.key())));
    }
    std::ranges::sort(outcomes, {}, &OutcomeStats::token);
    return outcomes;
  }

  void score(OutcomeStats& outcome, const State& state, const Node<Move>* node) const {
    const Seat seat = root_.mover();
    const auto result = [&](Leaders leaders) {
      return static_cast<double>(final_scores<State::kSeats>(leaders)[seat]) / kWinScore;
    };
    double sum = 0;
    // A node sums only its mover's scores, which say nothing of a third seat's.
    if (node != nullptr && (State::kSeats == 2 || state.mover() == seat)) {
      node->for_each_edge([&](const Edge& edge) {
        outcome.visits += edge.visits;
        sum += static_cast<double>(edge.sum) / kWinScore;
      });
    }
    if (history_.ends_at(state, state.key())) {
      outcome.score = result(state.leaders());
    } else if (node != nullptr && node->proof()) {
      outcome.score = result(node->proof().leaders());
    } else if (outcome.visits > 0) {
      outcome.score = state.mover() == seat ? sum / outcome.visits : 1 - (sum / outcome.visits);
    } else {
      outcome.score = static_cast<double>(evaluate_once(state, evaluator_).sums[seat]) / kWinScore;
    }
  }

  const Tree<State>& tree_;
  const State& root_;
  const PositionHistory<State>& history_;
  Evaluator& evaluator_;
};

}  // namespace sette::search
