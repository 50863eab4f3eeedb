#include "protocol/gui/session/view.hpp"

#include "engine/util/json.hpp"
#include "protocol/wire/command_writer.hpp"

namespace sette::gui {
namespace {

// An engine's score rests on its secrets, so it is one too.
match::GameRecord visible_record(const Table& table, const wire::Position& visible) {
  match::GameRecord record = table.sitting().record;
  if (!table.keeps_secrets()) return record;
  record.fen = visible.fen;
  auto token = visible.moves.begin();
  for (std::vector<match::Turn>* turns : {&record.setups, &record.moves}) {
    for (match::Turn& turn : *turns) turn = {turn.seat, *token++, {}, turn.seconds};
  }
  return record;
}

Json view_turns(const std::vector<match::Turn>& turns) {
  Json list = Json::array();
  for (const match::Turn& turn : turns) list.push_back({{"seat", turn.seat}, {"token", turn.token}});
  return list;
}

Json view_result(const match::GameRecord& record) {
  Json json{{"ending", record.ending}, {"leaders", Json::array()}};
  for (Seat seat = 0; seat < record.players.size(); ++seat) {
    if (record.leaders.has(seat)) json["leaders"].push_back(seat);
  }
  if (!record.forfeits.empty()) json["at_fault"] = record.forfeits.back().seat;
  return json;
}

Json view_clocks(const Table& table) {
  Json clocks = Json::array();
  for (Seat seat = 0; seat < table.game().seats(); ++seat) {
    const std::optional<Clock::duration> left = table.time_left(seat);
    if (!left) continue;
    clocks.push_back({{"left_ms", std::chrono::ceil<Milliseconds>(*left).count()},
                      {"running", table.clock_runs() && seat == table.game().mover()}});
  }
  return clocks;
}

}  // namespace

Json view_position(const Script& script) {
  constexpr std::array kPhases{"setup", "roll", "move", "over"};
  const std::unique_ptr<Game> game = script.replay();
  return {{"ply", script.size()},
          {"phase", kPhases.at(static_cast<std::size_t>(game->phase()))},
          {"mover", game->mover()},
          {"fen", game->fen({})},
          {"picture", game->picture()}};
}

Json view_variant(const NamedVariant& variant) {
  return {{"name", variant.name},
          {"definition", variant.definition.values()},
          {"text", write_variant(variant)},
          {"seats", variant.rules->start()->seats()}};
}

Json view_table(const Table& table) {
  const Script script = table.visible();
  const match::GameRecord record = visible_record(table, script.position);
  Json json{{"variant", view_variant(script.variant)},
            {"terms", write_terms(table.terms())},
            {"setups", view_turns(record.setups)},
            {"moves", view_turns(record.moves)},
            {"command", wire::write_position(script.position)},
            {"position", view_position(script)},
            {"clocks", view_clocks(table)},
            {"paused", table.paused()},
            {"keeps_secrets", table.keeps_secrets()},
            {"awaits_hand_over", table.awaits_hand_over()},
            {"awaits_entry", table.awaits_entry()},
            {"can_take_back", table.can_take_back()},
            {"has_next", has_sequel(table)}};
  put_if(json, "viewer", table.viewer());
  put_if(json, "trouble", table.trouble());
  if (table.over()) json["result"] = view_result(record);
  return json;
}

std::string view_record(const Table& table) {
  return match::write_record(visible_record(table, table.visible().position)) + '\n';
}

}  // namespace sette::gui
