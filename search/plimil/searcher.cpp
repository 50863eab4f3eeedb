#include "search/plimil/searcher.hpp"

#include "engine/plimil/belief.hpp"
#include "engine/plimil/notation.hpp"
#include "engine/plimil/setup.hpp"
#include "search/mcts.hpp"
#include "search/plimil/playout.hpp"

namespace sette::plimil {
namespace {

using search::Job;
using search::Report;

Report spelled(const search::Findings<Step<Move>>& findings) {
  Report report{{findings.progress, findings.pool_permille, {}}, write_move(findings.lines.at(0).moves.at(0).move)};
  for (const auto& line : findings.lines) {
    std::vector<std::string> tokens(line.moves.size());
    std::ranges::transform(line.moves, tokens.begin(), write_step);
    report.lines.push_back({line.score, line.draw, std::move(tokens)});
  }
  return report;
}

Report choose_setup(const Belief& belief, const Job& job) {
  Random random(job.seed);
  Report report;
  report.best_move = random_setup(belief.origin(), random);
  report.lines.emplace_back().moves = {report.best_move};
  report.progress.elapsed = search::Clock::now() - job.start;
  return report;
}

std::vector<Move> moves_named(const Position& position, const std::vector<std::string>& names) {
  std::vector<Move> moves = position.legal_moves();
  std::erase_if(moves, [&](Move move) { return std::ranges::find(names, write_move(move)) == names.end(); });
  return moves;
}

class PlimilSearcher final : public search::Searcher {
 public:
  explicit PlimilSearcher(search::Pool& pool) : mcts_(pool) {}

  Report choose(const View& view, const Job& job, const search::OnReport& on_report) override {
    const auto& belief = dynamic_cast<const Belief&>(view);
    if (!belief.state().set_up()) return choose_setup(belief, job);
    return spelled(mcts_.search(belief, moves_named(belief.state(), job.limits.moves), Playout(job.settings.judgement),
                                job, [&](const auto& findings) { on_report(spelled(findings)); }));
  }

 private:
  search::Mcts<Belief, Playout> mcts_;
};

}  // namespace

std::unique_ptr<search::Searcher> make_searcher(search::Pool& pool) { return std::make_unique<PlimilSearcher>(pool); }

}  // namespace sette::plimil
