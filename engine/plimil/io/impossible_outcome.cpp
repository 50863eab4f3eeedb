#include "engine/plimil/io/impossible_outcome.hpp"

#include "engine/plimil/carry.hpp"
#include "engine/plimil/io/names.hpp"
#include "engine/util/text.hpp"

namespace sette::plimil {
namespace {

std::string explain_peg(const Position& position, Square square, Peg claimed) {
  if (!position.unknown_pegs().has(square))
    return "the peg on " + name_of(square) + " is " + name_of(position.peg(square));
  return "all of " + name_of(position.block(square).builder()) + "'s " + name_of(claimed) + " pegs have been seen";
}

std::string explain_colour(const Position& position, const Carry& carry, Lift claimed) {
  Block block = position.block(carry.from);
  block.set(position.rules().window(claimed.left), position.colour(carry.from));
  if (carry.upside_down) block.turn_upside_down();
  const Colour counter = block.at(position.rules().window(position.peg(carry.to)));
  if (counter != Colour::Unknown) {
    return "the counter that the block from " + name_of(carry.from) + " shows on " + name_of(carry.to) +
           " is known to be " + lower(name_of(counter));
  }
  return "all the " + lower(name_of(claimed.shown)) + " counters that " + name_of(block.builder()) +
         " built with are accounted for";
}

}  // namespace

std::string explain_impossible(const Position& position, Step<Move> step) {
  std::vector<std::vector<Lift>> fitting;
  for_each_branch(position, step.move,
                  [&](const Branch<Position>& branch) { fitting.push_back(lifts_in(branch.outcome)); });
  const std::vector<Lift> claimed = lifts_in(step.outcome);
  for (std::size_t i = 0; i < claimed.size() && i < fitting.front().size(); ++i) {
    const Carry carry = i == 0 ? Carry{step.move.from(), step.move.to()} : victims_carry(position, step.move);
    std::erase_if(fitting, [&](const std::vector<Lift>& lifts) { return lifts[i].left != claimed[i].left; });
    if (fitting.empty()) return explain_peg(position, carry.from, claimed[i].left);
    std::erase_if(fitting, [&](const std::vector<Lift>& lifts) { return lifts[i].shown != claimed[i].shown; });
    if (fitting.empty()) return explain_colour(position, carry, claimed[i]);
  }
  if (step.move.kind() == MoveKind::Pass) return "a pass lifts no block";
  if (step.move.kind() != MoveKind::Capture) return "that move lifts one block only";
  return "a capture is made if the capturing block keeps its colour, and only then";
}

}  // namespace sette::plimil
