// The opponent knows what their blocks will show, and chooses with that in mind. So in the tree, a move of theirs that
// shows one of their hidden counters is narrowed to each colour, and is available only if the counter has that colour.
#pragma once

#include <array>
#include <span>

#include "search/plimil/belief/posterior.hpp"

namespace sette::plimil {

// Whether the mover built the block, and the reader does not know what it will show.
SETTE_INLINE bool has_secret_landing(Move move, const Position& position) {
  const Block block = position.block(move.from());
  return move.kind() != MoveKind::Pass && block.builder() == position.side() &&
         block.at(position.rules().window(position.peg(move.to()))) == Colour::Unknown;
}

// The odds of what such a move shows. They add up to less than 1 once the tree has used up a colour of the supply.
class LandingOdds {
 public:
  SETTE_INLINE LandingOdds(Move move, const Position& position, const Origins& origins, const Posterior& posterior) {
    const Position::Unseen& unseen = position.unseen(position.side());
    const Square id = origins.id_of(move.from());
    const Slot window = position.rules().window(position.peg(move.to()));
    const auto counter_on = [&](Peg first_peg) __attribute__((always_inline)) {
      const FactIndex fact{id, counter_fact(first_peg, origins.as_built(move.from(), window))};
      return possible(posterior.trusted_chances(fact), counter_ways(unseen, position.side()));
    };
    if (!position.unknown_pegs().has(move.from())) {
      by_peg_[0] = counter_on(position.peg(id));
      return;
    }
    const search::FactChances pegs =
        possible(posterior.trusted_chances({id, kPegFact}), {unseen.pegs[0], unseen.pegs[1], 0});
    for (const Peg peg : kPegs) {
      by_peg_[index(peg)] = position.rules().window(peg) == window ? search::FactChances{1, 0, 0} : counter_on(peg);
      for (float& chance : by_peg_[index(peg)]) chance *= pegs[index(peg)];
    }
  }

  [[nodiscard]] SETTE_INLINE float of(Landing landing) const {
    return with(Peg::Small, landing) + with(Peg::Large, landing);
  }

  // For a block on a covered peg: the odds of that size and that landing together.
  [[nodiscard]] SETTE_INLINE float with(Peg peg, Landing landing) const {
    return by_peg_[index(peg)][option_of(landing)];
  }

 private:
  SETTE_INLINE static search::FactChances possible(search::FactChances chances, const Weights<3>& ways) {
    for (std::size_t i = 0; i < chances.size(); ++i) chances[i] *= static_cast<float>(ways[i] > 0);
    return chances;
  }

  std::array<search::FactChances, kPegs.size()> by_peg_{};
};

// Narrows those of the first `legal` moves that have secret landings, and returns the list's new size. A block that
// changes colour does nothing more, so one move to its square stands for both turns of the board and the capture.
SETTE_INLINE std::size_t narrow_moves(std::span<Move, kMaxMoves> list, std::size_t legal, const Position& position,
                                      const Origins& origins, const Posterior& posterior) {
  const bool may_turn = position.showing(Colour::Neutral).any();
  std::size_t size = legal;
  for (Move& move : list.first(legal)) {
    if (!has_secret_landing(move, position) || size + kLandings.size() > list.size()) continue;
    const LandingOdds odds(move, position, origins, posterior);
    const Landing kept = position.showing(position.side()).has(move.from()) ? Landing::Own : Landing::Neutral;
    if (odds.of(kept) == 0) continue;
    const bool covered_by_turn = move.kind() == MoveKind::Anticlockwise ||
                                 (move.kind() == MoveKind::Capture && kept == Landing::Own && may_turn);
    for (const Landing landing : kLandings) {
      if (!covered_by_turn && landing != kept && odds.of(landing) > 0) list[size++] = move.narrowed(landing);
    }
    move = move.narrowed(kept);
  }
  return size;
}

// The landings that a simulation has found not to be available, so that it does not draw them again further down.
class RuledOutLandings {
 public:
  SETTE_INLINE void add(Move move, const Position& position, const Origins& origins) {
    ids_[index(position.peg(move.to()))][option_of(move.landing())] |= Bitboard(origins.id_of(move.from()));
  }

  // The chance of a narrowed move's landing, among those that are left.
  [[nodiscard]] SETTE_INLINE float chance_of(Move move, const Position& position, const Origins& origins,
                                             const Posterior& posterior) const {
    const LandingOdds odds(move, position, origins, posterior);
    const auto left = [&](Landing landing) __attribute__((always_inline)) {
      const Bitboard ids = ids_[index(position.peg(move.to()))][option_of(landing)];
      return odds.of(landing) * static_cast<float>(!ids.has(origins.id_of(move.from())));
    };
    const float total = left(Landing::Own) + left(Landing::Opposing) + left(Landing::Neutral);
    return total > 0 ? left(move.landing()) / total : 1;  // the last colour may since have been used up
  }

 private:
  std::array<std::array<Bitboard, kLandings.size()>, kPegs.size()> ids_{};  // by the peg landed on, and the landing
};

}  // namespace sette::plimil
