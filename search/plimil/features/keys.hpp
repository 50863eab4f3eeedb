// Hashes of all that the network's inputs depend on, and of all that the search does.
#pragma once

#include <algorithm>
#include <array>
#include <bit>
#include <cstdint>

#include "engine/random.hpp"
#include "search/plimil/features/public_history.hpp"

namespace sette::plimil {

// As in wyhash, one wide multiplication mixes two words.
class PairHasher {
 public:
  SETTE_INLINE void add(std::uint64_t one, std::uint64_t other) {
    const __uint128_t product = __uint128_t{one ^ mix64(salts_ + 1)} * (other ^ mix64(salts_ + 2));
    sum_ += static_cast<std::uint64_t>(product) ^ static_cast<std::uint64_t>(product >> 64);
    salts_ += 2;
  }

  [[nodiscard]] SETTE_INLINE std::uint64_t sum() const { return sum_; }

 private:
  std::uint64_t sum_ = 0;
  std::uint64_t salts_ = 0;
};

// Counts of plies are cut to the range that the inputs tell apart, so that transpositions of different lengths match.
SETTE_INLINE std::uint64_t counts_of(const Position& position, const PublicHistory& history, bool added) {
  const Rules& rules = position.rules();
  std::uint64_t counts = 0;
  const auto add = [&](auto number, int bits) { counts = (counts << bits) | static_cast<std::uint64_t>(number); };
  add(index(position.side()), 1);
  add(index(position.facing()), 3);
  add(position.passes() > 0, 1);
  add(std::min(position.ply(), 40), 6);
  add(std::clamp(rules.ply_limit - position.ply(), 0, 30), 5);
  add(rules.end_count, 6);
  add(index(rules.window(Peg::Small)), 2);
  add(index(rules.window(Peg::Large)), 2);
  add(rules.added_endings_draw, 1);
  add(added ? std::bit_width(static_cast<unsigned>(history.quiet_plies())) : 0, 5);
  add(added && history.repeated(), 1);
  for (const Colour builder : kPlayers) add(history.built_at_random(builder), 1);
  return counts;
}

SETTE_INLINE std::uint64_t supply_of(const Position& position, Colour builder) {
  const auto& [counters, pegs] = position.unseen(builder);
  return counters[0] | (counters[1] << 8U) | (counters[2] << 16U) | (std::uint64_t{pegs[0]} << 24U) |
         (std::uint64_t{pegs[1]} << 32U);
}

// Far cheaper than the inputs themselves. `contents` and `added` are as OrientedBoard::of() and inputs_of() get them.
SETTE_INLINE std::uint64_t input_key(const Position& position, const Contents& contents, const PublicHistory& history,
                                     bool added) {
  const auto blocks = std::bit_cast<std::array<std::uint64_t, 8>>(contents.blocks);
  const auto unseen = [&](std::size_t slot) { return added ? history.unseen()[slot].bits() : 0; };
  PairHasher hasher;
  for (std::size_t i = 0; i < blocks.size(); i += 2) hasher.add(blocks[i], blocks[i + 1]);
  hasher.add(position.showing(Colour::Blue).bits(), position.showing(Colour::Red).bits());
  hasher.add(position.showing(Colour::Neutral).bits(), contents.large.bits());
  hasher.add(supply_of(position, Colour::Blue), supply_of(position, Colour::Red));
  hasher.add(unseen(0), unseen(1));
  hasher.add(unseen(2), counts_of(position, history, added));
  return mix64(hasher.sum() ^ position.rules().pegs.bits());
}

// For positions of one game, whose blocks and pegs give the supplies. The plies count only near their limit, so
// that lines of different lengths meet.
SETTE_INLINE std::uint64_t transposition_key(const Position& position, const PublicHistory& history) {
  constexpr int kNearLimit = 32;  // longer than any proof that is counted
  const auto blocks = std::bit_cast<std::array<std::uint64_t, 8>>(position.contents().blocks);
  const auto origins = std::bit_cast<std::array<std::uint64_t, 8>>(history.origins().codes());
  const int plies_left = std::min(position.rules().ply_limit - position.ply(), kNearLimit);
  PairHasher hasher;
  for (std::size_t i = 0; i < blocks.size(); ++i) hasher.add(blocks[i], origins[i]);
  hasher.add(history.unseen()[0].bits(), history.unseen()[1].bits());
  hasher.add(history.unseen()[2].bits(), position.unknown_pegs().bits());
  hasher.add(position.large_pegs().bits(), static_cast<unsigned>((position.passes() << 8) | plies_left));
  return mix64(hasher.sum() + position.key());
}

}  // namespace sette::plimil
