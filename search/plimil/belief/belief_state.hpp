#pragma once

#include <array>
#include <concepts>
#include <optional>
#include <span>

#include "search/plimil/belief/availability.hpp"
#include "search/plimil/belief/belief_model.hpp"
#include "search/plimil/features/keys.hpp"

namespace sette::plimil {

// A position whose hidden facts are drawn by a BeliefModel's odds.
class BeliefState {
 public:
  using Move = plimil::Move;
  static constexpr std::size_t kSeats = Position::kSeats;
  static constexpr std::size_t kMaxMoves = Position::kMaxMoves;
  static constexpr int kRepetitions = Position::kRepetitions;

  BeliefState(const Position& position, const PublicHistory& history, const BeliefModel& model)
      : position_(position), history_(history), model_(model) {}

  [[nodiscard]] const Position& position() const { return position_; }
  [[nodiscard]] const PublicHistory& history() const { return history_; }
  [[nodiscard]] const BeliefModel& model() const { return model_; }
  [[nodiscard]] SETTE_INLINE Seat mover() const { return position_.mover(); }
  [[nodiscard]] SETTE_INLINE bool over() const { return position_.over(); }
  [[nodiscard]] SETTE_INLINE Leaders leaders() const { return position_.leaders(); }
  [[nodiscard]] SETTE_INLINE std::uint64_t key() const { return position_.key(); }
  [[nodiscard]] SETTE_INLINE std::uint64_t transposition_key() const {
    return plimil::transposition_key(position_, history_);
  }
  [[nodiscard]] SETTE_INLINE std::size_t list_moves(std::span<Move, kMaxMoves> list) const {
    const std::size_t legal = position_.list_moves(list);
    if (position_.side() != model_.informed) return legal;
    return narrow_moves(list, legal, position_, history_.origins(), *model_.posterior);
  }

  [[nodiscard]] SETTE_INLINE static bool is_conditional(Move move) { return move.landing() != Landing::Any; }
  [[nodiscard]] static Move unconditional(Move move) { return move.narrowed(Landing::Any); }
  [[nodiscard]] static std::array<Move, kLandings.size()> conditional_forms(Move move) {
    return {move.narrowed(Landing::Own), move.narrowed(Landing::Opposing), move.narrowed(Landing::Neutral)};
  }
  [[nodiscard]] SETTE_INLINE float availability(Move move) const {
    return ruled_out_.chance_of(move, position_, history_.origins(), *model_.posterior);
  }
  SETTE_INLINE void rule_out(Move move) { ruled_out_.add(move, position_, history_.origins()); }

  // Whatever one simulation has ruled out, since a node's priors serve them all.
  [[nodiscard]] SETTE_INLINE float prior_availability(Move move) const {
    return is_conditional(move) ? landing_odds(move, position_).of(move.landing()) : 1;
  }

  SETTE_INLINE void set_repeated(bool repeated) { history_.set_repeated(repeated); }

  // What the value and the policy are shown.
  template <class Cpu>
  [[nodiscard]] SETTE_INLINE Contents contents() const {
    if (model_.posterior == nullptr) return position_.contents();
    return model_.posterior->imputation().applied_to<Cpu>(position_, history_);
  }

  // Listing the outcomes of a legal move gives their exact uniform odds, as `query odds` does.
  template <Chance Source>
  SETTE_INLINE Outcome play(Move move, Source& source) {
    if constexpr (std::same_as<Source, DrawEnumerator>) {
      if (!is_conditional(move)) return advance(move, Position(position_), source);
    }
    return play_reweighted(move, source);
  }

  template <FactSource Source>
  SETTE_INLINE Outcome play_reweighted(Move move, Source& source) {
    const Position before = position_;
    ReweightedSource<Source> reweighted{source, before, *this, move};
    return advance(move, before, reweighted);
  }

  [[nodiscard]] SETTE_INLINE bool tests_secret(Move move) const {
    return model_.posterior != nullptr && model_.posterior->own_secrets().tested_by(move, position_, history_);
  }

  [[nodiscard]] SETTE_INLINE std::optional<Branch<BeliefState>> self_determinized(Move move, Random& random) const {
    BeliefState other = *this;
    const std::optional<Square> changed =
        model_.posterior->own_secrets().redraw(move, other.position_, history_, random);
    if (!changed) return std::nullopt;
    const Outcome outcome = other.play(move, random);
    if (other.position_.occupied().has(*changed)) return std::nullopt;  // a victim that was not captured after all
    return Branch<BeliefState>{other, outcome, {}};
  }

 private:
  template <class Source>
  struct ReweightedSource {
    Source& source;
    const Position& before;
    const BeliefState& owner;
    Move move;

    template <std::size_t N>
    SETTE_INLINE unsigned draw(const Weights<N>& uniform, const HiddenFact& fact) {
      if (is_conditional(move) && fact.from == move.from())
        return ask(source, owner.odds_given_landing<N>(move, before), fact);
      return ask(source, owner.model_.odds_of(fact, uniform, move, before, owner.history_, owner.position_), fact);
    }
  };

  [[nodiscard]] SETTE_INLINE LandingOdds landing_odds(Move move, const Position& before) const {
    return {move, before, history_.origins(), *model_.posterior};
  }

  // Of the covered peg that a narrowed move leaves, or of the counter that it shows.
  template <std::size_t N>
  [[nodiscard]] SETTE_INLINE Weights<N> odds_given_landing(Move move, const Position& before) const {
    Weights<N> weights{};
    if constexpr (N == kPegs.size()) {
      const LandingOdds odds = landing_odds(move, before);
      const float scale = BeliefModel::kTotalWeight / odds.of(move.landing());
      for (const Peg peg : kPegs) {
        const float share = scale * odds.with(peg, move.landing());
        weights[index(peg)] = static_cast<std::uint8_t>(static_cast<int>(share) + static_cast<int>(share > 0));
      }
    } else {
      weights[index(colour_of_option(before.side(), option_of(move.landing())))] = 1;
    }
    return weights;
  }

  template <FactSource Source>
  SETTE_INLINE Outcome advance(Move move, const Position& before, Source& source) {
    const Outcome outcome = position_.play(move, source);
    history_.follow(move, before, position_);
    return outcome;
  }

  Position position_;
  PublicHistory history_;
  BeliefModel model_;
  RuledOutLandings ruled_out_;
};

}  // namespace sette::plimil
