#include "search/plimil/setup_sampler.hpp"

#include <algorithm>
#include <initializer_list>

#include "engine/plimil/setup.hpp"
#include "engine/plimil/setup_swaps.hpp"
#include "search/mcts/time_manager.hpp"
#include "search/plimil/network_evaluator.hpp"

namespace sette::plimil {
namespace {

// The logarithm of the number of ways to lay out things of several kinds in a row.
constexpr float log_multinomial(std::initializer_list<int> counts) {
  float sum = 0;
  int laid = 0;
  for (const int count : counts) {
    for (int i = 1; i <= count; ++i)
      sum += search::fast_log(static_cast<float>(++laid)) - search::fast_log(static_cast<float>(i));
  }
  return sum;
}

// Simulated annealing over one builder's legal set-ups, from a random one. A lower final temperature gives stronger but
// more predictable ones.
class SetupAnnealer {
 public:
  SetupAnnealer(const PublicPosition& before, NetworkEvaluator& evaluator, const search::SearchRequest& request)
      : builder_(before.position().side()),
        seen_((builder_ == Colour::Blue ? before.after_setup() : before).after_setup()),
        start_(seen_.position()),
        history_(start_),
        model_(model_of_opponent(request.settings)),
        evaluator_(evaluator),
        random_(request.seed),
        secrets_(read_setup(before, random_setup(before, random_)).value_or(Secrets{})),
        value_logit_(value_logit_of(secrets_)),
        swaps_(before) {}

  [[nodiscard]] const Secrets& secrets() const { return secrets_; }
  [[nodiscard]] double score() const { return search::logistic(value_logit_); }
  [[nodiscard]] double score_of(const Secrets& other) { return search::logistic(value_logit_of(other)); }

  void step(float temperature) {
    const Secrets next = neighbour();
    if (next == secrets_) return;
    const float value_logit = value_logit_of(next);
    if (random_.fraction() >= search::fast_exp((value_logit - value_logit_) / temperature)) return;
    secrets_ = next;
    value_logit_ = value_logit;
  }

 private:
  BeliefModel model_of_opponent(const search::Settings& settings) {
    BeliefModel model = BeliefModel::of(settings.eval);
    if (!model.needs_posterior()) return model;
    posterior_.add({Evidence(seen_), opponent(builder_), *model.network, model.random_setup_odds, settings.cpu},
                   model.trust);
    model.posterior = &posterior_;
    return model;
  }

  float value_logit_of(const Secrets& secrets) {
    const BeliefState state(informed(start_, builder_, secrets), history_, model_);
    const float movers = evaluator_.value_logit(state);
    return start_.side() == builder_ ? movers : -movers;
  }

  // Each swap is as likely as its undoing.
  Secrets neighbour() {
    Secrets next = secrets_;
    const unsigned first = random_.below(swaps_.blocks());
    const unsigned second = random_.below(swaps_.blocks());
    const unsigned change = random_.below(4);
    if (change == 1) {
      swaps_.swap_both_counters(next, first, second);
    } else if (change != 0 || !swaps_.swap_pegs(next, first, second)) {
      swaps_.swap_counters(next, first, second, random_.below(4));
    }
    return next;
  }

  Colour builder_;
  PublicPosition seen_;  // after both set-ups
  Position start_;       // the same
  PublicHistory history_;
  Posterior posterior_;
  BeliefModel model_;
  NetworkEvaluator& evaluator_;
  Random random_;
  Secrets secrets_;
  float value_logit_;
  SetupSwaps swaps_;
};

}  // namespace

float setup_temperature_scale(const Rules& rules) {
  constexpr float kStandardEntropy = log_multinomial({6, 6, 12}) + log_multinomial({4, 4});
  const float entropy = log_multinomial({rules.own - rules.blocks_a_side(), rules.opposing, rules.neutral}) +
                        log_multinomial({rules.supply(Peg::Small), rules.supply(Peg::Large)});
  return kStandardEntropy / std::clamp(entropy, 1.0F, kStandardEntropy);
}

search::Line<std::string> sample_setup(const PublicPosition& before, NetworkEvaluator& evaluator,
                                       const search::SearchRequest& request) {
  constexpr float kExtraHeat = 3;  // it starts hotter and cools, so as not to stick on the first hill
  const search::Tunables& tunables = request.settings.eval.tunables;

  const auto steps = static_cast<int>(static_cast<float>(tunables.setup_steps) * request.skill.setup_effort);
  const float temperature =
      search::thousandths(tunables.setup_temperature) * setup_temperature_scale(before.position().rules());
  const search::TimeManager time_manager(request.limits, request.settings);
  SetupAnnealer annealer(before, evaluator, request);
  for (int left = steps; left > 0; --left) {
    if (request.stopped() || time_manager.out_of_time(Clock::now() - request.start)) break;
    const float heat = static_cast<float>(left) / static_cast<float>(steps);
    annealer.step(temperature * (1 + (kExtraHeat * heat * heat * heat)));
  }
  return {.score = annealer.score(), .moves = {write_setup(before, annealer.secrets())}};
}

double setup_score(const PublicPosition& before, std::string_view setup, NetworkEvaluator& evaluator,
                   const search::SearchRequest& request) {
  return SetupAnnealer(before, evaluator, request).score_of(read_setup(before, setup).value_or(Secrets{}));
}

}  // namespace sette::plimil
