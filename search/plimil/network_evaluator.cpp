#include "search/plimil/network_evaluator.hpp"

#include "search/plimil/features/keys.hpp"

namespace sette::plimil {

// The evaluator's work, compiled for one instruction set.
template <class Cpu>
class NetworkEvaluator::Kernels {
 public:
  static Value value(NetworkEvaluator& evaluator, const BeliefState& state) {
    return Cpu::enter([&] {
      const search::NetworkAnswers answers = Kernels(evaluator, state).answers();
      return Value{answers.value_logit, answers.draw_chance};
    });
  }

  static void policy(NetworkEvaluator& evaluator, const BeliefState& state, std::span<const Move> moves,
                     std::span<float> priors) {
    Cpu::enter([&] {
      const Kernels kernels(evaluator, state);
      if (kernels.added_) {
        kernels.template score_moves<AllMoveFeatureEncoder>(moves, priors);
      } else {
        kernels.template score_moves<MoveFeatureEncoder>(moves, priors);
      }
      search::softmax(priors, evaluator.inverse_temperature_);
      if (state.position().side() != state.model().informed) return;
      for (std::size_t i = 0; i < moves.size(); ++i) priors[i] *= state.prior_availability(moves[i]);
      search::normalise(priors);
    });
  }

 private:
  SETTE_INLINE Kernels(NetworkEvaluator& evaluator, const BeliefState& state)
      : evaluator_(evaluator),
        network_(*evaluator.network_),
        state_(state),
        contents_(state.contents<Cpu>()),
        added_(has_plimil_2(network_)) {}

  [[nodiscard]] SETTE_INLINE OrientedBoard board() const {
    return OrientedBoard::of<Cpu>(state_.position(), contents_, state_.history().unseen());
  }

  [[nodiscard]] SETTE_INLINE search::NetworkAnswers answers() const {
    search::EvalCache& cache = *evaluator_.cache_;
    const std::uint64_t key = input_key(state_.position(), contents_, state_.history(), added_);
    cache.prefetch(key);
    if (const auto found = cache.find(key)) return *found;
    const search::NetworkAnswers computed = Cpu::enter([this] { return run_network(); });
    cache.store(key, computed);
    return computed;
  }

  [[nodiscard]] SETTE_INLINE search::NetworkAnswers run_network() const {
    const OrientedBoard oriented = board();
    const AllInputs inputs = inputs_of<Cpu>(state_.position(), state_.history(), oriented, added_);
    Accumulator& accumulator = evaluator_.accumulators_[(state_.mover() * kOrientations) + oriented.orientation];
    const ByColour& shows = oriented.shows;
    accumulator.template move_to<Cpu>(inputs,
                                      (shows[Mover] ^ shows[Opponent].shifted(21) ^ shows[Neutral].shifted(42)).bits());
    const search::ValueHead<Cpu> head(network_, accumulator);
    return {accumulator.template head<Cpu, search::kPolicyWidth>(network_.policy_head),
            head.seat_logit(0) - head.seat_logit(1), head.draw_chance()};
  }

  template <class Encoder>
  SETTE_INLINE void score_moves(std::span<const Move> moves, std::span<float> logits) const {
    const auto units = answers().policy_units;
    describe_moves<Cpu, Encoder>(board(), moves, [&](std::size_t i, const auto& rows) __attribute__((always_inline)) {
      logits[i] = search::logit<Cpu>(network_.policy, units, rows);
    });
  }

  NetworkEvaluator& evaluator_;
  const search::Network& network_;
  const BeliefState& state_;
  Contents contents_;
  bool added_;
};

NetworkEvaluator::NetworkEvaluator(const search::Network& network, const search::Tunables& tunables, CpuChoice cpu)
    : network_(&network),
      accumulators_(Position::kSeats * kOrientations, Accumulator(network)),
      rules_{search::PuctRule::of(tunables, false), search::PuctRule::of(tunables, true)},
      inverse_temperature_(1 / search::thousandths(tunables.prior_temperature)) {
  search::with_simd(cpu, [this]<class Cpu>(Cpu) {
    value_ = Kernels<Cpu>::value;
    policy_ = Kernels<Cpu>::policy;
  });
}

}  // namespace sette::plimil
