#pragma once

#include "engine/plimil/position.hpp"

namespace sette::plimil {

// One block's way from peg to peg.
struct Carry {
  Square from;
  Square to;
  bool upside_down = false;
};

// `capture` is a legal move of that position.
inline Carry victims_carry(const Position& position, Move capture) {
  const int way = position.way_to_victim(capture.to(), position.colour(capture.from()), opponent(position.side()));
  return {capture.to() + way, capture.to() - way, true};
}

}  // namespace sette::plimil
