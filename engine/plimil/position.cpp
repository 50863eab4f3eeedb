#include "engine/plimil/position.hpp"

#include <string>

#include "engine/plimil/io/names.hpp"
#include "engine/util/error.hpp"
#include "engine/util/text.hpp"

namespace sette::plimil {
namespace {

std::uint8_t left_over(Colour builder, int supply, int used, const std::string& what) {
  if (used <= supply) return static_cast<std::uint8_t>(supply - used);
  throw InputError(name_of(builder) + " uses " + std::to_string(used) + " " + what + " but has only " +
                   std::to_string(supply));
}

}  // namespace

Position::Position(const Rules& rules, const Layout& layout)
    : large_(layout.large & ~layout.unknown_pegs),
      unknown_pegs_(layout.unknown_pegs),
      rules_(&rules),
      ply_(static_cast<std::uint16_t>(layout.ply)),
      passes_(static_cast<std::uint8_t>(layout.passes)),
      side_(layout.side),
      facing_(layout.facing) {
  for (const Square square : layout.occupied) {
    blocks_[index(square)] = layout.blocks[index(square)];
    shows_.at(index(colour(square))) |= Bitboard(square);
  }
  for (const Colour builder : kPlayers) unseen_[index(builder)] = count_unseen(builder);
}

Position::Unseen Position::count_unseen(Colour builder) const {
  Unseen unseen;
  const Bitboard known_pegs = rules_->zone(builder) & ~unknown_pegs_;
  for (const Peg peg : {Peg::Small, Peg::Large}) {
    const int placed = (known_pegs & (peg == Peg::Large ? large_ : ~large_)).count();
    unseen.pegs[index(peg)] = left_over(builder, rules_->supply(peg), placed, name_of(peg) + " zone pegs");
  }
  std::array<int, 4> used{};
  for (const Square square : built_by(builder)) {
    if (unknown_pegs_.has(square)) ++used[index(builder)];
    for (const Slot slot : kSlots) ++used[index(block(square).at(slot))];
  }
  for (const Colour colour : kColours) {
    unseen.counters[index(colour)] =
        left_over(builder, rules_->supply(builder, colour), used[index(colour)], lower(name_of(colour)) + " counters");
  }
  return unseen;
}

Layout Position::layout() const { return {large_, unknown_pegs_, occupied(), blocks_, side_, facing_, ply_, passes_}; }

Bitboard Position::built_by(Colour builder) const {
  Bitboard squares;
  for (const Square square : occupied()) {
    if (block(square).builder() == builder) squares |= Bitboard(square);
  }
  return squares;
}

std::vector<Move> Position::legal_moves() const {
  std::array<Move, kMaxMoves> list;
  return {list.data(), list.data() + list_moves(list)};
}

std::optional<Position> Position::after(Step<Move> step) const {
  std::optional<Position> next;
  for_each_branch(*this, step.move, [&](const Branch<Position>& branch) {
    if (branch.outcome == step.outcome) next = branch.state;
  });
  return next;
}

void Position::deal(Colour builder, Random& random) {
  for (const Square square : built_by(builder)) {
    if (unknown_pegs_.has(square)) uncover(square, square, random);
    for (const Slot slot : kSlots) reveal(blocks_[index(square)], slot, square, square, random);
  }
}

}  // namespace sette::plimil
