#pragma once

#include <array>
#include <atomic>
#include <functional>
#include <vector>

#include "search/mcts/root_moves.hpp"
#include "search/mcts/search_worker.hpp"
#include "search/mcts/shared_counters.hpp"
#include "search/mcts/time_manager.hpp"
#include "search/request.hpp"
#include "search/util/parallel.hpp"

namespace sette::search {

// One search of a tree whose root is in place: its threads, its reports and its end.
template <GameState State, LeafEvaluator<State> Evaluator>
class Run {
 public:
  using Move = typename State::Move;
  using Findings = search::Findings<Step<Move>>;
  using OnFindings = std::function<void(const Findings&)>;

  Run(Tree<State>& tree, const State& root, const Path<State>& path, const Evaluator& evaluator, const Job& job)
      : tree_(tree),
        root_(root),
        path_(path),
        evaluator_(evaluator),
        job_(job),
        budget_(job.limits, job.settings),
        effort_(budget_.simulations()) {}

  // The threads work in shifts, each of which lasts until half of the pool is full.
  Findings finish(const OnFindings& on_findings) {
    Random seeds(job_.seed);
    while (!finished_) {
      if (tree_.pool().crowded()) tree_.make_room();
      const std::uint64_t shift_seed = seeds.next();
      run_crew(job_.settings.threads, [&](int member) {
        const Random random(Random(shift_seed + static_cast<std::uint64_t>(member)).next());
        with_cpu(job_.settings.cpu, [&]<class Cpu>(Cpu) { work<Cpu>(random, member == 0 ? &on_findings : nullptr); });
      });
    }
    return findings();
  }

 private:
  // Only the calling thread is given `on_findings`. Any thread may end the search.
  template <class Cpu>
  void work(Random random, const OnFindings* on_findings) {
    const Tunables& tunables = job_.settings.judgement.tunables;
    Walker<State, Evaluator, Cpu> walker(tree_, path_, evaluator_, static_cast<std::uint32_t>(tunables.batch_divisor),
                                         random);
    const auto note_draws = [&](const auto& claim, const auto& tally) {
      if (tally.draws > 0) draws_[claim.index].fetch_add(tally.draws, std::memory_order_relaxed);
    };
    const auto batch_size = static_cast<std::uint32_t>(tunables.batch_size);
    while (!finished_ && !tree_.pool().crowded()) {
      const std::uint32_t count = effort_.reserve(batch_size);
      const Footprint footprint = walker.simulate(root_, count, note_draws);
      Progress progress = effort_.add(count, footprint.nodes_passed, footprint.deepest);
      progress.elapsed = Clock::now() - job_.start;
      if (count < batch_size || done(progress)) {
        finished_ = true;
      } else if (on_findings != nullptr && progress.elapsed >= next_report_) {
        next_report_ = progress.elapsed + kReportInterval;
        (*on_findings)(findings());
      }
    }
  }

  [[nodiscard]] bool done(const Progress& progress) const {
    if (job_.stop.load(std::memory_order_relaxed) || tree_.root().proof()) return true;
    return budget_.spent(progress, job_.limits.clock ? standing_at(tree_.root()) : Standing{});
  }

  [[nodiscard]] static std::vector<std::uint32_t> visits_at(const Node<Move>& root) {
    std::vector<std::uint32_t> visits;
    root.for_each_edge([&](const auto& edge) { visits.push_back(edge.visits); });
    return visits;
  }

  [[nodiscard]] double draw_chance(const typename Node<Move>::Edge& edge) const {
    if (edge.visits <= kept_visits_[edge.index]) return 0;
    return static_cast<double>(draws_[edge.index].load()) / (edge.visits - kept_visits_[edge.index]);
  }

  [[nodiscard]] Findings findings() {
    Findings findings{effort_.total(), tree_.pool().permille_full(), {}, {}};
    findings.progress.elapsed = Clock::now() - job_.start;
    double score = 1.0 / State::kSeats;  // a move with no visits repeats the score above it
    for (const auto& edge : ranked_edges(tree_.root(), root_.mover())) {
      if (edge.visits > 0) findings.choices.push_back({{edge.link.move, {}}, edge.visits});
      if (std::ssize(findings.lines) == job_.settings.multi_pv) continue;
      score = expected_score(edge, root_.mover()).value_or(score);
      findings.lines.push_back({score, draw_chance(edge), principal_variation(tree_, root_, edge.link.move)});
    }
    return findings;
  }

  Tree<State>& tree_;
  const State& root_;
  const Path<State>& path_;
  const Evaluator& evaluator_;
  const Job& job_;
  Budget budget_;
  std::vector<std::uint32_t> kept_visits_ = visits_at(tree_.root());
  std::atomic<bool> finished_ = false;
  Duration next_report_ = kReportInterval;
  Effort effort_;
  std::array<std::atomic<std::uint64_t>, State::kMostMoves> draws_{};  // by edge of the root, in this search
};

}  // namespace sette::search
