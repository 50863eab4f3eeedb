#pragma once

#include <array>
#include <atomic>
#include <functional>
#include <optional>
#include <span>
#include <utility>
#include <vector>

#include "engine/util/cpu_dispatch.hpp"
#include "search/mcts/multi_pv.hpp"
#include "search/mcts/recent_scores.hpp"
#include "search/mcts/root_moves.hpp"
#include "search/mcts/search_worker.hpp"
#include "search/mcts/shared_counters.hpp"
#include "search/mcts/time_manager.hpp"
#include "search/request.hpp"
#include "search/util/parallel.hpp"

namespace sette::search {

// One search of a tree whose root is in place: its threads, its reports and its end.
template <GameState State, LeafEvaluator<State> Evaluator>
class Search {
 public:
  using Move = typename State::Move;
  using SearchResult = search::SearchResult<Step<Move>>;
  using OnResult = std::function<void(const SearchResult&)>;

  // Each thread but the calling one has its evaluator in `helpers_evaluators`.
  Search(Tree<State>& tree, const State& root, const PositionHistory<State>& history, Evaluator& evaluator,
         std::span<Evaluator> helpers_evaluators, const SearchRequest& request)
      : tree_(tree),
        root_(root),
        history_(history),
        evaluator_(evaluator),
        helpers_evaluators_(helpers_evaluators),
        request_(request),
        time_manager_(request.limits, request.settings, request.skill),
        counters_(time_manager_.simulations()) {}

  // Searches only that edge of the root, and reports nothing.
  void ponder(Move move) {
    never_searched_ = edges_other_than(tree_.root(), move);
    pondered_ = move;
    run([](const SearchResult&) {});
  }

  // The threads run until the pool's current half is nearly full, and are started again once the halves have swapped.
  SearchResult run(const OnResult& on_result) {
    tree_.set_sharing(request_.settings.threads > 1 ? Sharing::Shared : Sharing::Alone);
    Random seeds(request_.seed);
    while (!finished_) {
      if (needs_plain_tree()) tree_.become_plain_tree();
      if (tree_.pool().nearly_full()) tree_.swap_halves();
      const std::uint64_t round_seed = seeds.next();
      run_in_parallel(request_.settings.threads, [&](int thread_id) {
        const Random random(Random(round_seed + static_cast<std::uint64_t>(thread_id)).next());
        Evaluator& evaluator = thread_id == 0 ? evaluator_ : helpers_evaluators_[thread_id - 1];
        with_cpu(request_.settings.cpu,
                 [&]<class Cpu>(Cpu) { work<Cpu>(evaluator, random, thread_id == 0 ? &on_result : nullptr); });
      });
    }
    return result();
  }

 private:
  // Only the calling thread is given `on_result`. Any thread may end the search.
  template <class Cpu>
  void work(Evaluator& evaluator, Random random, const OnResult* on_result) {
    const bool on_calling_thread = on_result != nullptr;
    SearchWorker<State, Evaluator, Cpu> worker(tree_, history_, evaluator, random);
    const auto note_draws = [&](const auto& selection, const auto& tally) {
      if (tally.draws > 0) draws_[selection.index].fetch_add(tally.draws, std::memory_order_relaxed);
    };
    std::uint32_t batch_size = time_manager_.first_batch();
    Duration last_look = Clock::now() - request_.start;
    for (std::size_t batch = 0; !finished_ && !tree_.pool().nearly_full() && !needs_plain_tree(); ++batch) {
      if (lines_ > 1) batch_size = std::min(batch_size, multi_pv_batch_size(batch, lines_));
      const std::uint32_t count = counters_.reserve(batch_size);
      const BatchStats stats = worker.simulate(root_, count, excluded_from(batch), note_draws);
      Progress progress = counters_.add(count, stats.nodes_passed, stats.deepest);
      progress.elapsed = Clock::now() - request_.start;
      if (on_calling_thread) recent_.update(tree_.root(), progress.simulations);
      if (count < batch_size || stopped(on_calling_thread) || done(progress)) {
        finished_ = true;
      } else if (on_calling_thread && progress.elapsed >= next_report_) {
        next_report_ = progress.elapsed + kReportInterval;
        (*on_result)(result());
      }
      batch_size = time_manager_.next_batch(count, std::exchange(last_look, progress.elapsed), progress.elapsed);
    }
  }

  // Once the game is decided, the proof of a win by repetition is worth more than shared nodes.
  [[nodiscard]] bool needs_plain_tree() const {
    constexpr double kDecided = 0.9;
    if (!tree_.lacks_proof()) return false;
    const double score = best_edge(tree_.root(), root_.mover()).mean();
    return score > kDecided || score < 1 - kDecided;
  }

  [[nodiscard]] std::vector<unsigned> excluded_from(std::size_t batch) const {
    if (lines_ == 1 || pondered_) return never_searched_;
    return multi_pv_exclusions(tree_.root(), root_.mover(), batch, lines_);
  }

  [[nodiscard]] bool solved() const {
    const auto proven = [](const auto& edge) { return static_cast<bool>(edge.link.proof); };
    if (pondered_) return tree_.root().proof() || proven(tree_.root().edge_of(*pondered_));
    if (!tree_.root().proof()) return false;
    return lines_ == 1 || std::ranges::all_of(best_lines(tree_.root(), root_.mover(), lines_), proven);
  }

  [[nodiscard]] bool stopped(bool on_calling_thread) const {
    return on_calling_thread ? request_.stopped() : request_.stop.load(std::memory_order_relaxed);
  }

  [[nodiscard]] bool done(const Progress& progress) const {
    if (solved()) return true;
    return time_manager_.should_stop(progress, request_.limits.clock ? stability_at(tree_.root()) : RootStability{});
  }

  [[nodiscard]] static std::vector<std::uint32_t> visits_at(const Node<Move>& root) {
    std::vector<std::uint32_t> visits;
    root.for_each_edge([&](const auto& edge) { visits.push_back(edge.visits); });
    return visits;
  }

  [[nodiscard]] Line<Step<Move>> line_of(const typename Node<Move>::Edge& edge, double score) const {
    const std::uint32_t fresh = edge.visits - std::min(edge.visits, kept_visits_[edge.index]);
    const double draw = fresh == 0 ? 0 : static_cast<double>(draws_[edge.index].load()) / kWinScore / fresh;
    return {score, draw, principal_variation(tree_, root_, history_, edge.link.move), fresh,
            mate_in<State>(edge.link.proof, root_.mover())};
  }

  [[nodiscard]] SearchResult result() {
    SearchResult result{counters_.total(), tree_.pool().hashfull(), {}, {}};
    result.progress.elapsed = Clock::now() - request_.start;
    auto edges = ranked_edges(tree_.root(), root_.mover());
    for (const auto& edge : edges) {
      if (edge.visits > 0) result.choices.push_back({{edge.link.move, {}}, edge.visits});
    }
    const auto score_of = [&](const auto& edge) { return recent_.of(edge, root_.mover()); };
    if (lines_ > 1) {
      edges = best_lines(tree_.root(), root_.mover(), lines_, score_of);
    } else if constexpr (PolicyEvaluator<Evaluator, State>) {
      choose_by_lower_bound(edges, evaluator_.selection_rule(true).confidence_bound);
    }
    double score = 1.0 / State::kSeats;  // a move with no visits repeats the score above it
    for (const auto& edge : std::span(edges).first(lines_)) {
      score = score_of(edge).value_or(score);
      result.lines.push_back(line_of(edge, score));
    }
    return result;
  }

  Tree<State>& tree_;
  const State& root_;
  const PositionHistory<State>& history_;
  Evaluator& evaluator_;
  std::span<Evaluator> helpers_evaluators_;
  const SearchRequest& request_;
  TimeManager time_manager_;
  std::vector<std::uint32_t> kept_visits_ = visits_at(tree_.root());
  std::size_t lines_ = std::min<std::size_t>(static_cast<std::size_t>(request_.settings.multi_pv), tree_.root().size());
  RecentScores<Move> recent_;  // only for the calling thread
  std::optional<Move> pondered_;
  std::vector<unsigned> never_searched_;  // edges of the root
  std::atomic<bool> finished_ = false;
  Duration next_report_ = kReportInterval;
  SharedCounters counters_;
  std::array<std::atomic<std::uint64_t>, State::kMaxMoves> draws_{};  // by edge of the root, in this search
};

}  // namespace sette::search
