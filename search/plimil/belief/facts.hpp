// How a block's secrets are numbered as the belief network's facts: its peg, and then each counter on either size of
// peg. Slots are as it was built, and colours as its builder sees them.
#pragma once

#include "search/plimil/belief/evidence.hpp"

namespace sette::plimil {

inline constexpr std::size_t kPegFact = 0;

// `first_peg` is the one that the block started on.
SETTE_INLINE constexpr std::size_t counter_fact(Peg first_peg, Slot as_built) {
  return 1 + (kSlots.size() * index(first_peg)) + index(as_built);
}

struct FactIndex {
  Square id;
  std::size_t fact;
};

// `position` is in the middle of `move`, where it asks for the fact. `origins` are from before the move.
SETTE_INLINE FactIndex index_of(const HiddenFact& fact, Move move, const Position& position, const Origins& origins) {
  const Square id = origins.id_of(fact.from);
  if (!fact.slot) return {id, kPegFact};
  const Slot lying = fact.from == move.from() ? *fact.slot : opposite(*fact.slot);
  return {id, counter_fact(position.peg(id), origins.as_built(fact.from, lying))};
}

// An option of a fact, as the network numbers it.
SETTE_INLINE constexpr std::size_t option_of(const HiddenFact& fact, std::size_t asked) {
  return fact.slot ? relative_to(fact.block.builder(), static_cast<Colour>(asked)) : asked;
}

// For a block that the mover built.
SETTE_INLINE constexpr std::size_t option_of(Landing landing) { return index(landing) - 1; }

constexpr Colour colour_of_option(Colour builder, std::size_t option) {
  return static_cast<Colour>(relative_to(builder, static_cast<Colour>(option)));
}

// The uniform odds of any hidden counter of that builder, by option.
inline Weights<3> counter_ways(const Position::Unseen& unseen, Colour builder) {
  Weights<3> ways;
  for (const Colour colour : kColours) ways[relative_to(builder, colour)] = unseen.counters[index(colour)];
  return ways;
}

// The uniform odds of each hidden fact of the block on that square, and all 0 for the others. `position` is public.
inline std::array<Weights<3>, search::kFactsPerItem> uniform_ways(const Position& position, const Origins& origins,
                                                                  Square square) {
  const Block block = position.block(square);
  const Position::Unseen& unseen = position.unseen(block.builder());
  const bool covered = position.unknown_pegs().has(square);
  std::array<Weights<3>, search::kFactsPerItem> ways{};
  if (covered) ways[kPegFact] = {unseen.pegs[0], unseen.pegs[1], 0};
  for (const Peg peg : kPegs) {
    if (covered ? unseen.pegs[index(peg)] == 0 : peg != position.peg(origins.id_of(square))) continue;
    for (const Slot slot : kSlots) {
      if (block.at(slot) != Colour::Unknown || (covered && slot == position.rules().window(peg))) continue;
      ways[counter_fact(peg, origins.as_built(square, slot))] = counter_ways(unseen, block.builder());
    }
  }
  return ways;
}

}  // namespace sette::plimil
