#include "search/plimil/searcher.hpp"

#include <algorithm>

#include "engine/plimil/io/notation.hpp"
#include "engine/util/sort.hpp"
#include "search/mcts/time_manager.hpp"

namespace sette::plimil {
namespace {

using search::Report;

Report in_notation(const search::SearchResult<Step<Move>>& result) {
  Report report{{result.progress, result.hashfull, {}, {}}, write_move(result.lines.at(0).moves.at(0).move)};
  for (const auto& line : result.lines) report.lines.push_back(line.written(Notation::line(line.moves)));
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

std::string Notation::move(Move move) { return write_move(move); }
std::string Notation::step(Step<Move> step) { return write_step(step); }

std::vector<std::string> Notation::line(std::span<const Step<Move>> steps) {
  std::vector<std::string> tokens(steps.size());
  std::ranges::transform(steps, tokens.begin(), write_step);
  return tokens;
}

// Those that the limits name, or else one draw for each line of MultiPV. The best comes first, and none comes twice.
std::vector<search::Line<std::string>> PlimilSearcher::best_setups(const Belief& belief,
                                                                   const search::SearchRequest& request) {
  std::vector<search::Line<std::string>> lines;
  const auto add = [&](search::Line<std::string> line) {
    if (std::ranges::count(lines, line.moves, &search::Line<std::string>::moves) == 0) lines.push_back(std::move(line));
  };
  for (const std::string& setup : request.limits.moves)
    add({.score = rate_setup(belief, setup, request), .moves = {setup}});
  const search::TimeManager time_manager(request.limits, request.settings);
  search::SearchRequest draw = request;
  for (int count = 0; request.limits.moves.empty() && count < request.settings.multi_pv; ++count) {
    add(choose_setup(belief, draw));
    draw.seed = mix64(draw.seed + 1);
    if (request.stopped() || time_manager.out_of_time(Clock::now() - request.start)) break;
  }
  sort_descending(lines, &search::Line<std::string>::score);
  lines.resize(std::min(lines.size(), static_cast<std::size_t>(request.settings.multi_pv)));
  return lines;
}

Report PlimilSearcher::choose(const View& view, const search::SearchRequest& request,
                              const search::OnReport& on_report) {
  const auto& belief = dynamic_cast<const Belief&>(view);
  if (belief.state().set_up()) {
    const auto report = [&](const SearchResult& result) { on_report(in_notation(result)); };
    return in_notation(choose_move(belief, moves_named(belief.state(), request.limits.moves), request, report));
  }
  Report report;
  report.lines = best_setups(belief, request);
  report.best_move = report.lines.front().moves.front();
  report.progress.elapsed = Clock::now() - request.start;
  return report;
}

std::unique_ptr<search::Searcher> make_searcher(search::NodePool& pool, search::EvaluatorKind evaluator) {
  return evaluator == search::EvaluatorKind::Network ? make_network_searcher(pool) : make_playout_searcher(pool);
}

}  // namespace sette::plimil
