#include "protocol/gui/store/saved_game.hpp"

#include <algorithm>

#include "engine/util/json.hpp"
#include "engine/util/text.hpp"
#include "protocol/match/records/identity.hpp"
#include "protocol/wire/replies.hpp"

namespace sette::gui {
namespace {

constexpr std::array<std::string_view, 3> kModes{"play", "board", "study"};

Milliseconds time_field(const Json& json, const char* key, std::int64_t least) {
  constexpr Milliseconds kLongest = std::chrono::hours{24};
  return Milliseconds{number_field<std::int64_t>(json, key, least, kLongest.count())};
}

Json write_player(const Player& player) {
  Json json{{"name", player.name}, {"options", player.options}, {"move_ms", player.move_time.count()}};
  put_if(json, "engine", player.engine);
  return json;
}

NamedVariant variant_of(const match::GameRecord& record) {
  const Json json = field<Json>(Json::parse(record.match), "variant");
  const NamedVariant claimed{field<std::string>(json, "name"),
                             Definition(field<Definition::Values>(json, "definition")), nullptr};
  return Catalogue(write_variant(claimed)).at(claimed.name);  // as an engine will read it
}

}  // namespace

Script Sitting::script() const {
  Script script{variant, {record.fen, {}}};
  for (const match::Turn& turn : record.setups) script.position.moves.push_back(turn.token);
  for (const match::Turn& turn : record.moves) script.position.moves.push_back(turn.token);
  return script;
}

Player read_player(const Json& json) {
  Player player;
  player.name = wire::printable(trimmed(field<std::string>(json, "name")));
  if (player.name.empty()) throw InputError("a player needs a name");
  player.engine = optional_field<std::string>(json, "engine");
  if (json.contains("options")) player.options = field<decltype(player.options)>(json, "options");
  if (json.contains("move_ms")) player.move_time = time_field(json, "move_ms", 1);
  return player;
}

Terms read_terms(const Json& json) {
  Terms terms;
  terms.mode = static_cast<Mode>(read_choice(field<std::string>(json, "mode"), kModes));
  for (const Json& player : field<Json::array_t>(json, "players")) terms.players.push_back(read_player(player));
  if (terms.players.empty() || terms.players.size() > kMostSeats) throw InputError("a game has two to four players");
  if (json.contains("own_seat")) terms.own_seat = number_field<Seat>(json, "own_seat", 0, terms.players.size() - 1);
  if (const auto clock = optional_field<Json>(json, "clock")) {
    terms.clock = {0, time_field(*clock, "base_ms", 1), time_field(*clock, "increment_ms", 0)};
  }
  if (json.contains("pace_ms")) terms.pace = time_field(json, "pace_ms", 0);
  if (json.contains("series")) terms.series = field<std::vector<double>>(json, "series");
  if (!terms.series.empty()) terms.series.resize(terms.players.size());
  return terms;
}

Json write_terms(const Terms& terms) {
  Json json{{"mode", kModes.at(static_cast<std::size_t>(terms.mode))}, {"own_seat", terms.own_seat}};
  for (const Player& player : terms.players) json["players"].push_back(write_player(player));
  if (const auto& clock = terms.clock)
    json["clock"] = {{"base_ms", clock->base.count()}, {"increment_ms", clock->increment.count()}};
  json["pace_ms"] = terms.pace.count();
  json["series"] = terms.series;
  return json;
}

Sitting new_sitting(const Script& start, Terms terms) {
  Sitting sitting{start.variant, std::move(terms), {}};
  match::GameRecord& record = sitting.record;
  record.number = record.pair = 1;
  record.fen = start.position.fen;
  for (Player& player : sitting.terms.players) {
    const std::string stem = player.name;
    for (int copy = 2; std::ranges::count(record.players, player.name) > 0; ++copy)
      player.name = stem + " (" + std::to_string(copy) + ')';
    record.players.push_back(player.name);
  }
  record.match = match::identity_of(start.variant, record.players);
  return sitting;
}

Sitting open_record(std::string_view line) {
  Sitting sitting;
  sitting.record = match::read_any_record(line);
  sitting.variant = in_context("its variant", [&] { return variant_of(sitting.record); });
  for (const std::string& name : sitting.record.players) {
    sitting.terms.players.emplace_back().name = trimmed(name).empty() ? "?" : name;
  }
  return sitting;
}

std::string write_sitting(const Sitting& sitting) {
  Json json = Json::parse(match::write_record(sitting.record));
  json["table"] = write_terms(sitting.terms);
  json["table"]["dice_seed"] = std::to_string(sitting.dice_seed);
  return dumped(json) + '\n';
}

Sitting read_sitting(std::string_view line) {
  Sitting sitting = open_record(line);
  const Json table = field<Json>(parse_foreign(line), "table");
  sitting.terms = read_terms(table);
  sitting.dice_seed = read_number(field<std::string>(table, "dice_seed"), 0, INT64_MAX);
  return sitting;
}

}  // namespace sette::gui
