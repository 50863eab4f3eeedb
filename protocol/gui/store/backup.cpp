#include "protocol/gui/store/backup.hpp"

#include <algorithm>
#include <map>

#include "engine/util/json.hpp"
#include "engine/util/text.hpp"

namespace sette::gui {
namespace {

constexpr int kBackupFormat = 1;

struct BackupGame {
  std::string id;
  std::string text;
};

std::vector<BackupGame> games_in(const Json& backup) {
  std::vector<BackupGame> games;
  for (const Json& game : field<Json::array_t>(backup, "games")) {
    games.push_back({field<std::string>(game, "id"), field<std::string>(game, "text")});
    const std::string& id = games.back().id;
    if (id.empty() || id.find_first_not_of("0123456789-") != std::string::npos)
      throw InputError(quote(id) + " is not the id of a game");
  }
  return games;
}

int add_games(std::vector<BackupGame> games, GameStore& store) {
  std::map<std::string, std::string> texts;
  for (const std::string& id : store.ids()) texts[id] = store.text_of(id);
  int added = 0;
  std::ranges::reverse(games);  // so that they keep their order
  for (BackupGame& game : games) {
    while (texts.contains(game.id) && texts[game.id] != game.text) game.id += "-2";
    if (!texts.emplace(game.id, game.text).second) continue;
    store.add_text(game.id, game.text);
    ++added;
  }
  return added;
}

}  // namespace

std::string write_backup(const GameStore& store, const SavedSetups& setups) {
  Json backup{{"sette_backup", kBackupFormat}, {"games", Json::array()}, {"setups", setups.all()}};
  for (const std::string& id : store.ids()) backup["games"].push_back({{"id", id}, {"text", store.text_of(id)}});
  return dump_json(backup) + '\n';
}

Json restore_backup(std::string_view text, GameStore& store, SavedSetups& setups) {
  const Json backup = parse_json(text);
  if (!backup.contains("sette_backup"))
    throw InputError("this is not a whole backup; the Open screen reads single games");
  return in_context("the backup", [&] {
    if (field<int>(backup, "sette_backup") != kBackupFormat) throw InputError("it needs a later version of Sette");
    std::vector<BackupGame> games = games_in(backup);
    const int added_setups = setups.merge(field<Json>(backup, "setups"));
    return Json{{"games", add_games(std::move(games), store)}, {"setups", added_setups}};
  });
}

}  // namespace sette::gui
