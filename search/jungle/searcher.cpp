#include "search/jungle/searcher.hpp"

#include <algorithm>

#include "engine/jungle/game.hpp"
#include "engine/jungle/io/notation.hpp"
#include "search/jungle/evaluator.hpp"
#include "search/jungle/rollout.hpp"
#include "search/mcts/mcts.hpp"

namespace sette::jungle {
namespace {

using search::Report;
using Findings = search::Findings<Step<Turn>>;

// A roll is shown only where the line goes on after it.
std::vector<std::string> write_line(std::span<const Step<Turn>> steps) {
  std::vector<std::string> tokens;
  std::optional<Roll> roll;
  for (const auto& [turn, outcome] : steps) {
    if (roll) tokens.push_back(write_roll(*roll));
    for (const Act act : turn) {
      if (act != Act{}) tokens.push_back(write_act(act));
    }
    roll = TurnState::roll_in(outcome);
  }
  return tokens;
}

// The protocol takes one token at a time, so a turn is chosen by its first act.
Report spelled(const Findings& findings) {
  Report report{{findings.progress, findings.pool_permille, {}, {}}, {}};
  for (const auto& line : findings.lines) report.lines.push_back({line.score, line.draw, write_line(line.moves)});
  for (const auto& [step, visits] : findings.choices) report.choices.push_back({write_act(step.move[0]), visits});
  report.best_move = report.lines.at(0).moves.at(0);
  return report;
}

std::vector<Turn> turns_starting_with(const Position& position, const std::vector<std::string>& names) {
  std::vector<Turn> turns;
  if (names.empty()) return turns;
  const auto named = [&](Act act) { return std::ranges::find(names, write_act(act)) != names.end(); };
  TurnFinder finder;
  finder.find(position, named, [&](Turn turn, const Position& /*result*/) {
    if (turns.size() < TurnState::kMostMoves) turns.push_back(turn);
  });
  return turns;
}

// For a runner that has no dice.
Report roll_fairly(const Position& position, const search::Job& job) {
  Random random(job.seed);
  const Scores scores = Valuer(job.settings.judgement).value<Plain>(position);
  Report report;
  report.best_move = write_roll(roll_at(draw_roll(random)));
  report.lines = {{static_cast<double>(scores[position.side]) / search::kWinScore, 0, {report.best_move}}};
  report.progress.elapsed = search::Clock::now() - job.start;
  return report;
}

template <class Evaluator>
class JungleSearcher final : public search::Searcher {
 public:
  explicit JungleSearcher(search::Pool& pool) : mcts_(pool) {}

  Report choose(const View& view, const search::Job& job, const search::OnReport& on_report) override {
    const Position& position = dynamic_cast<const Sight&>(view).position();
    if (position.roll_due()) return roll_fairly(position, job);
    const auto report = [&](const Findings& findings) { on_report(spelled(findings)); };
    return spelled(mcts_.search({TurnState(position)}, turns_starting_with(position, job.limits.moves),
                                Evaluator(job.settings.judgement), job, report));
  }

 private:
  search::Mcts<TurnBelief, Evaluator> mcts_;
};

}  // namespace

std::unique_ptr<search::Searcher> make_searcher(search::Pool& pool, search::EvaluatorKind evaluator) {
  if (evaluator == search::EvaluatorKind::Rollout) return std::make_unique<JungleSearcher<Rollout>>(pool);
  return std::make_unique<JungleSearcher<Appraiser>>(pool);
}

}  // namespace sette::jungle
