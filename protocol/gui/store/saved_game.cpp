#include "protocol/gui/store/saved_game.hpp"

#include <algorithm>

#include "engine/util/json.hpp"
#include "engine/util/text.hpp"
#include "protocol/referee/variant_description.hpp"
#include "protocol/wire/replies.hpp"

namespace sette::gui {
namespace {

constexpr std::array<std::string_view, 3> kModes{"play", "board", "study"};

Milliseconds time_field(const Json& json, const char* key, std::int64_t min) {
  constexpr Milliseconds kLongest = std::chrono::hours{24};
  return Milliseconds{number_field<std::int64_t>(json, key, min, kLongest.count())};
}

Json write_player(const PlayerSettings& player) {
  Json json{{"name", player.name}, {"options", player.options}, {"move_ms", player.move_time.count()}};
  put_if(json, "engine", player.engine);
  return json;
}

// What a record holds as its `match`, for a game outside any.
std::string identity_of(const NamedVariant& variant, const std::vector<std::string>& players) {
  Json json{{"variant", referee::describe_variant(variant)}};
  for (const std::string& name : players) json["engines"].push_back({{"name", name}});
  return dump_json(json);
}

}  // namespace

PlayerSettings read_player(const Json& json) {
  PlayerSettings player;
  player.name = wire::printable(trimmed(field<std::string>(json, "name")));
  if (player.name.empty()) throw InputError("a player needs a name");
  player.engine = optional_field<std::string>(json, "engine");
  if (json.contains("options")) player.options = field<decltype(player.options)>(json, "options");
  if (json.contains("move_ms")) player.move_time = time_field(json, "move_ms", 1);
  return player;
}

GameSettings read_settings(const Json& json) {
  GameSettings settings;
  settings.mode = static_cast<Mode>(read_choice(field<std::string>(json, "mode"), kModes));
  for (const Json& player : field<Json::array_t>(json, "players")) settings.players.push_back(read_player(player));
  if (settings.players.empty() || settings.players.size() > kMaxSeats)
    throw InputError("a game has two to four players");
  if (json.contains("own_seat"))
    settings.own_seat = number_field<Seat>(json, "own_seat", 0, settings.players.size() - 1);
  if (const auto clock = optional_field<Json>(json, "clock")) {
    settings.clock = {0, time_field(*clock, "base_ms", 1), time_field(*clock, "increment_ms", 0)};
  }
  if (json.contains("pace_ms")) settings.pace = time_field(json, "pace_ms", 0);
  if (json.contains("series")) settings.series = field<std::vector<double>>(json, "series");
  if (!settings.series.empty()) settings.series.resize(settings.players.size());
  return settings;
}

Json write_settings(const GameSettings& settings) {
  Json json{{"mode", kModes.at(static_cast<std::size_t>(settings.mode))}, {"own_seat", settings.own_seat}};
  for (const PlayerSettings& player : settings.players) json["players"].push_back(write_player(player));
  if (const auto& clock = settings.clock)
    json["clock"] = {{"base_ms", clock->base.count()}, {"increment_ms", clock->increment.count()}};
  json["pace_ms"] = settings.pace.count();
  json["series"] = settings.series;
  return json;
}

SavedGame new_saved_game(const referee::GameLine& start, GameSettings settings) {
  SavedGame saved{start.variant, std::move(settings), {}};
  referee::GameRecord& record = saved.record;
  record.number = record.pair = 1;
  record.fen = start.position.fen;
  for (PlayerSettings& player : saved.settings.players) {
    const std::string stem = player.name;
    for (int copy = 2; std::ranges::count(record.players, player.name) > 0; ++copy)
      player.name = stem + " (" + std::to_string(copy) + ')';
    record.players.push_back(player.name);
  }
  record.match = identity_of(start.variant, record.players);
  return saved;
}

SavedGame open_record(std::string_view line) {
  SavedGame saved;
  saved.record = referee::read_any_record(line);
  saved.variant = in_context("its variant", [&] { return referee::variant_of(saved.record); });
  for (const std::string& name : saved.record.players) {
    saved.settings.players.emplace_back().name = trimmed(name).empty() ? "?" : name;
  }
  return saved;
}

std::string write_saved_game(const SavedGame& saved) {
  Json json = parse_own_json(referee::write_record(saved.record));
  json["table"] = write_settings(saved.settings);
  json["table"]["dice_seed"] = std::to_string(saved.dice_seed);
  return dump_json(json) + '\n';
}

SavedGame read_saved_game(std::string_view line) {
  SavedGame saved = open_record(line);
  const Json table = field<Json>(parse_json(line), "table");
  saved.settings = read_settings(table);
  saved.dice_seed = read_number(field<std::string>(table, "dice_seed"), 0, INT64_MAX);
  return saved;
}

}  // namespace sette::gui
