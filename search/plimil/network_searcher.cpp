#include "search/mcts/mcts.hpp"
#include "search/plimil/network_evaluator.hpp"
#include "search/plimil/searcher.hpp"
#include "search/plimil/setup_sampler.hpp"

namespace sette::plimil {
namespace {

class NetworkSearcher final : public PlimilSearcher {
 public:
  explicit NetworkSearcher(search::Pool& pool) : mcts_(pool) {}

 private:
  search::Line<std::string> choose_setup(const Belief& belief, const search::Job& job) override {
    return sample_setup(belief.origin(), job);
  }

  Findings choose_move(const Belief& belief, std::span<const Move> only, const search::Job& job,
                       const OnFindings& on_findings) override {
    const search::Judgement& judgement = job.settings.judgement;
    const Hunch hunch(belief, {judgement.network.get(), static_cast<float>(judgement.tunables.guess_trust) / 100});
    return mcts_.search(hunch, only, Judge(*judgement.network, judgement.tunables), job, on_findings);
  }

  search::Mcts<Hunch, Judge> mcts_;
};

}  // namespace

std::unique_ptr<search::Searcher> make_network_searcher(search::Pool& pool) {
  return std::make_unique<NetworkSearcher>(pool);
}

}  // namespace sette::plimil
