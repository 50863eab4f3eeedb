#include "search/plimil/belief/learned_belief.hpp"

#include <algorithm>

namespace sette::plimil {
namespace {

// Answers with what really happened. For a network with only guess tables, it updates by Bayes' rule the odds that each
// builder's set-up is random.
struct RandomSetupEvidence {
  const BeliefModel& model;
  const Position& before;
  PublicHistory& history;
  Step<Move> step;
  std::array<double, 2>& odds;

  template <std::size_t N>
  unsigned draw(const Weights<N>& uniform, const HiddenFact& fact) {
    const unsigned answer = answer_in(step, fact);
    if (model.random_setup_odds == 0 || model.network->has_belief()) return answer;
    const auto likelihood = [&](bool random) {
      history.set_built_at_random(fact.block.builder(), random);
      const Weights<N> weights = model.odds_of(fact, uniform, step.move, before, history, before);
      return static_cast<double>(weights[answer]) / total_of(weights);
    };
    const double if_random = likelihood(true);
    odds[index(fact.block.builder())] *= if_random / likelihood(false);
    return answer;
  }
};

PublicHistory history_in(const Belief& belief, const BeliefModel& model) {
  PublicHistory history(belief.origin().position());
  std::array<double, 2> odds{model.random_setup_odds, model.random_setup_odds};
  Position position = belief.start();
  for (const Step<Move> step : belief.steps()) {
    const Position before = position;
    RandomSetupEvidence evidence{model, before, history, step, odds};
    position.play(step.move, evidence);
    history.follow(step.move, before, position);
  }
  for (const Colour builder : kPlayers) history.set_built_at_random(builder, odds[index(builder)] > 1);
  history.set_repeated(std::ranges::count(belief.keys(), position.key()) > 1);
  return history;
}

// `posterior` is filled in, unless there is none.
BeliefState root_of(const Belief& belief, BeliefModel model, Posterior* posterior, CpuChoice cpu) {
  PublicHistory history = history_in(belief, model);
  if (posterior == nullptr) return {belief.state(), history, model};
  const Evidence evidence = Evidence::in(belief);
  for (const Colour builder : kPlayers) {
    const bool known = belief.start().knows_secrets_of(builder);
    if (known && (builder != colour_of(belief.seat()) || model.self_determinization == 0)) continue;
    const SecretOdds odds(evidence, builder, *model.network, model.random_setup_odds, cpu);
    known ? posterior->add_own(odds, model.self_determinization) : posterior->add(odds, model.trust);
    history.set_built_at_random(builder, !known && odds.built_at_random());
  }
  model.posterior = posterior;
  // The root's moves must be the legal ones, so a view that is not the mover's gets no such opponent.
  if (model.informed_opponent && belief.state().mover() == belief.seat()) model.informed = colour_of(1 - belief.seat());
  return {belief.state(), history, model};
}

}  // namespace

BeliefModel BeliefModel::of(const search::EvalConfig& eval) {
  const bool models_random_setups = eval.network->guesses.size() > BeliefFeatureEncoder::kFeatures;
  return {eval.network.get(), static_cast<float>(eval.tunables.guess_trust) / 100,
          models_random_setups ? search::thousandths(eval.tunables.random_setup_odds) : 0,
          static_cast<float>(eval.tunables.self_determinization) / 100, eval.tunables.informed_opponent != 0};
}

LearnedBelief::LearnedBelief(const Belief& belief, const BeliefModel& model, CpuChoice cpu)
    : belief_(belief),
      posterior_(model.needs_posterior() ? std::make_shared<Posterior>() : nullptr),
      state_(root_of(belief, model, posterior_.get(), cpu)) {}

std::optional<std::span<const Step<Move>>> LearnedBelief::steps_since(const LearnedBelief& older) const {
  const auto judged_alike = [&](Colour builder) {
    return state_.history().built_at_random(builder) == older.state_.history().built_at_random(builder);
  };
  return std::ranges::all_of(kPlayers, judged_alike) ? belief_.steps_since(older.belief_) : std::nullopt;
}

}  // namespace sette::plimil
