#include "protocol/gui/store/game_store.hpp"

#include <algorithm>

#include "engine/util/json.hpp"
#include "engine/util/text.hpp"

namespace sette::gui {
namespace {

constexpr const char* kGamesFolder = "games";
constexpr const char* kGameFile = "game.jsonl";

std::string game_key(const std::string& id) { return game_folder(id) + '/' + kGameFile; }

// An id begins with the game's start, in milliseconds since 1970, unless its folder has been renamed.
std::optional<std::int64_t> start_time_in(std::string_view id) {
  return parse_number<std::int64_t>(id.substr(0, id.find('-')));
}

void describe_game(const SavedGame& saved, Json& title) {
  title["players"] = saved.record.players;
  title["terms"] = write_settings(saved.settings);
  title["is_copy"] = saved.copy_of.has_value();
  title["has_links"] = !saved.link_keys.empty();
  title["variant"] = saved.variant.name;
  title["moves"] = saved.record.moves.size();
  title["over"] = saved.record.finished();
  put_if(title, "winner", saved.record.leaders.winner());
}

}  // namespace

std::string game_folder(const std::string& id) { return std::string(kGamesFolder).append("/").append(id); }

std::vector<std::string> GameStore::ids() const { return storage_.list(kGamesFolder, kGameFile); }

Json GameStore::titles(std::size_t limit) const {
  Json list = Json::array();
  for (const std::string& id : ids()) {
    if (list.size() == limit) break;
    Json& title = list.emplace_back(Json{{"id", id}});
    put_if(title, "started_ms", start_time_in(id));
    try {
      describe_game(load(id), title);
    } catch (const InputError& error) {
      title["fault"] = error.what();
    }
  }
  return list;
}

std::optional<std::string> GameStore::find(const std::function<bool(const SavedGame&)>& wanted) const {
  for (const std::string& id : ids()) {
    try {
      if (wanted(load(id))) return id;
    } catch (const InputError&) {  // NOLINT(bugprone-empty-catch)
      // The list of games says what is wrong with it.
    }
  }
  return std::nullopt;
}

GameHandle GameStore::add(const SavedGame& saved) {
  const auto now = std::chrono::floor<Milliseconds>(std::chrono::system_clock::now().time_since_epoch());
  GameHandle handle = lock(std::to_string(now.count()) + '-' + std::to_string(fresh_seed() % 1'000'000));
  storage_.write(game_folder(handle.id) + "/variant.ini", write_variant(saved.variant));  // for --variant-path
  save(handle, saved);
  return handle;
}

GameHandle GameStore::open(const std::string& id) {
  if (std::ranges::count(ids(), id) == 0) throw InputError("there is no game " + quote(id));
  return lock(id);
}

SavedGame GameStore::load(const std::string& id) const {
  const std::string text = text_of(id);
  return in_context(storage_.label(game_key(id)), [&] { return read_saved_game(text); });
}

void GameStore::save(const GameHandle& handle, const SavedGame& saved) {
  storage_.write(game_key(handle.id), write_saved_game(saved));
}

void GameStore::discard(const std::string& id) {
  const GameHandle handle = open(id);
  in_context("cannot delete the game", [&] { storage_.remove(game_folder(handle.id)); });
}

std::string GameStore::text_of(const std::string& id) const { return storage_.read(game_key(id)).value_or(""); }

void GameStore::add_text(const std::string& id, std::string_view text) {
  const GameHandle handle = lock(id);
  storage_.write(game_key(id), text);
}

GameHandle GameStore::lock(const std::string& id) {
  GameHandle handle{id, storage_.lock(game_folder(id))};
  if (!handle.lock) throw InputError("that game is open in another sette gui");
  return handle;
}

}  // namespace sette::gui
