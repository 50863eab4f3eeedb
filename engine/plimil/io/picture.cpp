#include "engine/plimil/io/picture.hpp"

#include "engine/plimil/carry.hpp"
#include "engine/plimil/io/fen.hpp"
#include "engine/plimil/io/names.hpp"
#include "engine/plimil/io/notation.hpp"
#include "engine/util/json.hpp"

namespace sette::plimil {
namespace {

template <class Piece>
std::string letter(Piece piece) {
  return {letter_of(piece)};
}

Json draw_pegs(const Position& told) {
  Json pegs = Json::array();
  for (const Square square : in_name_order(told.rules().pegs)) {
    Json& peg = pegs.emplace_back(Json::object());
    peg["square"] = name_of(square);
    peg["size"] = told.unknown_pegs().has(square) ? "?" : letter(told.peg(square));
    for (const Colour player : kPlayers) {
      if (told.rules().zone(player).has(square)) peg["zone"] = letter(player);
      if (told.rules().start(player).has(square)) peg["start"] = letter(player);
    }
  }
  return pegs;
}

Json draw_blocks(const Position& seen, const Position& told) {
  Json blocks = Json::array();
  for (const Square square : in_name_order(told.occupied())) {
    blocks.push_back({{"square", name_of(square)},
                      {"colour", letter(told.colour(square))},
                      {"builder", letter(told.block(square).builder())},
                      {"counters", counter_letters(seen, told, square)}});
  }
  return blocks;
}

Json draw_move(const Position& position, Move move) {
  constexpr std::array kKinds{"jump", "cw", "ccw", "capture", "pass"};
  Json json{{"token", write_move(move)}, {"kind", kKinds.at(index(move.kind()))}};
  if (move.kind() == MoveKind::Pass) return json;
  json["from"] = name_of(move.from());
  json["to"] = name_of(move.to());
  json["colour"] = letter(position.colour(move.from()));
  if (move.kind() != MoveKind::Capture) return json;
  const Carry victim = victims_carry(position, move);
  json["victim"] = name_of(victim.from);
  json["landing"] = name_of(victim.to);
  json["victim_colour"] = letter(opponent(position.side()));
  return json;
}

Json draw_outcome(const Position& before, Step<Move> step) {
  Json json{{"token", write_step(step)}, {"lifts", Json::array()}};
  const std::vector<Lift> lifts = lifts_in(step.outcome);
  for (const Lift lift : lifts) json["lifts"].push_back({{"left", letter(lift.left)}, {"shown", letter(lift.shown)}});
  json["cut_short"] =
      !lifts.empty() && step.move.kind() != MoveKind::Jump && lifts.front().shown != before.colour(step.move.from());
  return json;
}

Json draw_moves(const Position& position) {
  Json moves = Json::array();
  for (const Move move : position.legal_moves()) {
    Json& outcomes = moves.emplace_back(draw_move(position, move))["outcomes"];
    for_each_branch(position, move, [&](const Branch<Position>& branch) {
      outcomes.emplace_back(draw_outcome(position, {move, branch.outcome}))["chance"] = branch.odds.chance();
    });
  }
  return moves;
}

Json draw_supply(const Rules& rules, Colour builder) {
  Json supply;
  for (const Colour colour : kColours) supply[letter(colour)] = rules.supply(builder, colour);
  for (const Peg peg : {Peg::Small, Peg::Large}) supply[letter(peg)] = rules.supply(peg);
  return supply;
}

}  // namespace

Json draw_picture(const Position& seen, const Position& told, Phase phase) {
  const Rules& rules = told.rules();
  Json json{{"facing", index(told.facing())}, {"end_count", rules.end_count}};
  json["blocks_a_side"] = rules.blocks_a_side();
  for (const Colour colour : kColours) json["counts"][letter(colour)] = told.showing(colour).count();
  for (const Peg peg : {Peg::Small, Peg::Large}) json["windows"][letter(peg)] = index(rules.window(peg));
  json["pegs"] = draw_pegs(told);
  json["blocks"] = draw_blocks(seen, told);
  json["moves"] = phase == Phase::Move ? draw_moves(told) : Json::array();
  if (phase == Phase::SetUp) json["supply"] = draw_supply(rules, told.side());
  return json;
}

Json draw_step(const Position& before, Step<Move> step) {
  Json json = draw_move(before, step.move);
  json["outcome"] = draw_outcome(before, step);
  return json;
}

}  // namespace sette::plimil
