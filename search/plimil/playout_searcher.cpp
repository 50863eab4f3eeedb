#include "engine/plimil/setup.hpp"
#include "search/mcts/mcts.hpp"
#include "search/plimil/playout_evaluator.hpp"
#include "search/plimil/searcher.hpp"

namespace sette::plimil {
namespace {

// It has learned nothing: its set-ups and its belief are uniform.
class PlayoutSearcher final : public PlimilSearcher {
 public:
  explicit PlayoutSearcher(search::Pool& pool) : mcts_(pool) {}

 private:
  search::Line<std::string> choose_setup(const Belief& belief, const search::Job& job) override {
    Random random(job.seed);
    return {.moves = {random_setup(belief.origin(), random)}};
  }

  Findings choose_move(const Belief& belief, std::span<const Move> only, const search::Job& job,
                       const OnFindings& on_findings) override {
    return mcts_.search(belief, only, Playout(job.settings.judgement), job, on_findings);
  }

  search::Mcts<Belief, Playout> mcts_;
};

}  // namespace

std::unique_ptr<search::Searcher> make_playout_searcher(search::Pool& pool) {
  return std::make_unique<PlayoutSearcher>(pool);
}

}  // namespace sette::plimil
