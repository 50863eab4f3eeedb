#include "search/plimil/searcher.hpp"

#include <algorithm>

#include "engine/plimil/io/notation.hpp"

namespace sette::plimil {
namespace {

using search::Report;

Report in_notation(const search::SearchResult<Step<Move>>& result) {
  Report report{{result.progress, result.hashfull, {}, {}}, write_move(result.lines.at(0).moves.at(0).move)};
  for (const auto& line : result.lines) {
    std::vector<std::string> tokens(line.moves.size());
    std::ranges::transform(line.moves, tokens.begin(), write_step);
    report.lines.push_back({line.score, line.draw, std::move(tokens)});
  }
  for (const auto& [step, visits] : result.choices) report.choices.push_back({write_move(step.move), visits});
  return report;
}

std::vector<Move> moves_named(const Position& position, const std::vector<std::string>& names) {
  if (names.empty()) return {};
  std::vector<Move> moves = position.legal_moves();
  std::erase_if(moves, [&](Move move) { return std::ranges::find(names, write_move(move)) == names.end(); });
  return moves;
}

}  // namespace

Report PlimilSearcher::choose(const View& view, const search::SearchRequest& request,
                              const search::OnReport& on_report) {
  const auto& belief = dynamic_cast<const Belief&>(view);
  if (belief.state().set_up()) {
    const auto report = [&](const SearchResult& result) { on_report(in_notation(result)); };
    return in_notation(choose_move(belief, moves_named(belief.state(), request.limits.moves), request, report));
  }
  Report report;
  report.lines = {choose_setup(belief, request)};
  report.best_move = report.lines.front().moves.front();
  report.progress.elapsed = Clock::now() - request.start;
  return report;
}

std::unique_ptr<search::Searcher> make_searcher(search::NodePool& pool, search::EvaluatorKind evaluator) {
  return evaluator == search::EvaluatorKind::Network ? make_network_searcher(pool) : make_playout_searcher(pool);
}

}  // namespace sette::plimil
