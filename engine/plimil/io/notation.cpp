#include "engine/plimil/io/notation.hpp"

#include <algorithm>

#include "engine/plimil/io/names.hpp"
#include "engine/util/error.hpp"
#include "engine/util/text.hpp"

namespace sette::plimil {
namespace {

constexpr std::array<std::string_view, 4> kSuffixes{"", "cw", "ccw", "x"};  // by MoveKind

Move read_bare_move(std::string_view text) {
  if (text == "pass" || text == "0000") return Move::pass();
  const auto suffix = text.size() < 4 ? kSuffixes.end() : std::ranges::find(kSuffixes, text.substr(4));
  if (suffix == kSuffixes.end()) throw InputError("a move is two squares, then x, cw, ccw or nothing");
  return {read_square(text.substr(0, 2)), read_square(text.substr(2, 2)),
          static_cast<MoveKind>(suffix - kSuffixes.begin())};
}

Outcome read_outcome(std::string_view text) {
  const auto lift_at = [&](std::size_t at) {
    const bool whole = text.size() == 2 || text.size() == 4;
    const std::optional<Peg> left = whole ? peg_from(text[at]) : std::nullopt;
    const std::optional<Colour> shown = whole ? colour_from(text[at + 1]) : std::nullopt;
    if (!left || !shown) throw InputError("an outcome is s or l, then B, R or N, for each block lifted");
    return Lift{*left, *shown};
  };
  return text.size() == 4 ? outcome_of(lift_at(0), lift_at(2)) : outcome_of(lift_at(0));
}

}  // namespace

std::string write_move(Move move) {
  if (move.kind() == MoveKind::Pass) return "pass";
  return (name_of(move.from()) + name_of(move.to())).append(kSuffixes[index(move.kind())]);
}

std::string write_step(Step<Move> step) {
  std::string text = write_move(step.move);
  if (step.outcome != Outcome{}) text += ':';
  for (const Lift lift : lifts_in(step.outcome)) text += {letter_of(lift.left), letter_of(lift.shown)};
  return text;
}

std::vector<std::string> write_every_move(Bitboard pegs) {
  std::vector<std::string> tokens{write_move(Move::pass())};
  for (const Square from : in_name_order(pegs)) {
    for (int eighths = 0; eighths < kDirections; ++eighths) {
      const Direction direction = turned(Direction::North, eighths);
      const auto step = [&](Bitboard start) {
        return start.shifted(offset_of(direction)) & landings(direction) & pegs;
      };
      for (const Square to : step(Bitboard(from))) {
        for (const MoveKind kind : {MoveKind::Clockwise, MoveKind::Anticlockwise, MoveKind::Capture})
          tokens.push_back(write_move({from, to, kind}));
      }
      for (const Square to : step(step(Bitboard(from)))) tokens.push_back(write_move({from, to, MoveKind::Jump}));
    }
  }
  return tokens;
}

MoveToken read_move(std::string_view token) {
  const std::size_t colon = token.find(':');
  const Move move = read_bare_move(lower(token.substr(0, colon)));
  if (colon == std::string_view::npos) return {move, std::nullopt};
  return {move, read_outcome(token.substr(colon + 1))};
}

}  // namespace sette::plimil
