#include "engine/plimil/series.hpp"

#include "engine/plimil/io/fen.hpp"
#include "engine/plimil/secrets.hpp"

namespace sette::plimil {
namespace {

Bitboard turned_clockwise(Bitboard squares) {
  Bitboard turned;
  for (const Square square : squares) turned |= Bitboard(square_at(rank_of(square), kSide - 1 - file_of(square)));
  return turned;
}

}  // namespace

bool has_series(const Rules& rules) {
  const Bitboard zones = rules.zone(Colour::Blue) | rules.zone(Colour::Red);
  return turned_clockwise(rules.pegs) == rules.pegs && !(turned_clockwise(zones) & zones).any();
}

std::string next_in_series(const Position& last) {
  Layout layout = PublicPosition(last.rules()).position().layout();
  layout.large = turned_clockwise(last.layout().large);
  const Position next(last.rules(), layout);
  return write_fen(next, next);
}

}  // namespace sette::plimil
