#include "protocol/gui/store/game_store.hpp"

#include <fcntl.h>
#include <sys/file.h>

#include <algorithm>

#include "engine/util/json.hpp"
#include "engine/util/text.hpp"
#include "protocol/os/files.hpp"

namespace sette::gui {
namespace {

namespace fs = std::filesystem;

constexpr const char* kGameFile = "game.jsonl";

SavedGame load_from(const fs::path& folder) {
  const std::string line = read_file(folder / kGameFile);
  return in_context("file '" + (folder / kGameFile).string() + "'", [&] { return read_saved_game(line); });
}

void make_private_folder(const fs::path& folder) {
  std::error_code fault;
  if (fs::create_directories(folder, fault)) fs::permissions(folder, fs::perms::owner_all, fault);
  if (fault) throw InputError("cannot make the folder '" + folder.string() + "': " + fault.message());
}

}  // namespace

GameFolder::GameFolder(fs::path folder)
    : folder_(std::move(folder)), lock_(::open(folder_.c_str(), O_RDONLY | O_CLOEXEC)) {
  if (flock(lock_.get(), LOCK_EX | LOCK_NB) != 0 && errno == EWOULDBLOCK) {
    throw InputError("that game is open in another sette gui");
  }
}

fs::path GameFolder::log_file(Seat seat) const {
  return folder_ / ("player" + std::to_string(seat + 1)).append(".log");
}

SavedGame GameFolder::load() const { return load_from(folder_); }

void GameFolder::save(const SavedGame& saved) const { replace_file(folder_ / kGameFile, write_saved_game(saved)); }

GameStore::GameStore(const fs::path& state_folder) : folder_(fs::absolute(state_folder / "games")) {
  make_private_folder(folder_);
}

std::vector<std::string> GameStore::ids() const {
  std::vector<std::pair<fs::file_time_type, std::string>> games;
  std::error_code fault;
  for (const fs::directory_entry& entry : fs::directory_iterator(folder_, fault)) {
    const fs::file_time_type played = fs::last_write_time(entry.path() / kGameFile, fault);
    if (!fault) games.emplace_back(played, entry.path().filename());
  }
  std::ranges::sort(games, std::greater{});
  std::vector<std::string> all(games.size());
  std::ranges::transform(games, all.begin(), [](const auto& game) { return game.second; });
  return all;
}

Json GameStore::titles() const {
  constexpr std::size_t kMaxTitles = 50;
  Json list = Json::array();
  for (const std::string& id : ids()) {
    if (list.size() == kMaxTitles) break;
    Json& title = list.emplace_back(Json{{"id", id}});
    try {
      const SavedGame saved = load_from(folder_ / id);
      title["players"] = saved.record.players;
      title["variant"] = saved.variant.name;
      title["moves"] = saved.record.moves.size();
      title["over"] = saved.record.finished();
      put_if(title, "winner", saved.record.leaders.winner());
    } catch (const InputError& error) {
      title["fault"] = error.what();
    }
  }
  return list;
}

GameFolder GameStore::add(const SavedGame& saved) const {
  const auto now = std::chrono::floor<Milliseconds>(std::chrono::system_clock::now().time_since_epoch());
  const fs::path path = folder_ / (std::to_string(now.count()) + '-' + std::to_string(fresh_seed() % 1'000'000));
  make_private_folder(path);
  GameFolder folder(path);
  replace_file(folder.variant_file(), write_variant(saved.variant));
  folder.save(saved);
  return folder;
}

GameFolder GameStore::open(const std::string& id) const {
  if (std::ranges::count(ids(), id) == 0) throw InputError("there is no game " + quote(id));
  return GameFolder(folder_ / id);
}

void GameStore::discard(const std::string& id) const {
  std::error_code fault;
  fs::remove_all(open(id).folder(), fault);
  if (fault) throw InputError("cannot delete the game: " + fault.message());
}

}  // namespace sette::gui
