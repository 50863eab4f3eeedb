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

Sitting load_from(const fs::path& folder) {
  const std::string line = read_file(folder / kGameFile);
  return in_context("file '" + (folder / kGameFile).string() + "'", [&] { return read_sitting(line); });
}

void make_private_folder(const fs::path& folder) {
  std::error_code fault;
  if (fs::create_directories(folder, fault)) fs::permissions(folder, fs::perms::owner_all, fault);
  if (fault) throw InputError("cannot make the folder '" + folder.string() + "': " + fault.message());
}

}  // namespace

Drawer::Drawer(fs::path folder) : folder_(std::move(folder)), lock_(::open(folder_.c_str(), O_RDONLY | O_CLOEXEC)) {
  if (flock(lock_.get(), LOCK_EX | LOCK_NB) != 0 && errno == EWOULDBLOCK) {
    throw InputError("that game is open in another sette gui");
  }
}

fs::path Drawer::log_file(Seat seat) const { return folder_ / ("player" + std::to_string(seat + 1)).append(".log"); }

Sitting Drawer::load() const { return load_from(folder_); }

void Drawer::save(const Sitting& sitting) const { replace_file(folder_ / kGameFile, write_sitting(sitting)); }

Shelf::Shelf(const fs::path& state_folder) : folder_(fs::absolute(state_folder / "games")) {
  make_private_folder(folder_);
}

std::vector<std::string> Shelf::ids() const {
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

Json Shelf::titles() const {
  constexpr std::size_t kMostTitles = 50;
  Json list = Json::array();
  for (const std::string& id : ids()) {
    if (list.size() == kMostTitles) break;
    Json& title = list.emplace_back(Json{{"id", id}});
    try {
      const Sitting sitting = load_from(folder_ / id);
      title["players"] = sitting.record.players;
      title["variant"] = sitting.variant.name;
      title["moves"] = sitting.record.moves.size();
      title["over"] = sitting.record.finished();
      put_if(title, "winner", sitting.record.leaders.winner());
    } catch (const InputError& error) {
      title["fault"] = error.what();
    }
  }
  return list;
}

Drawer Shelf::add(const Sitting& sitting) const {
  const auto now = std::chrono::floor<Milliseconds>(std::chrono::system_clock::now().time_since_epoch());
  const fs::path folder = folder_ / (std::to_string(now.count()) + '-' + std::to_string(fresh_seed() % 1'000'000));
  make_private_folder(folder);
  Drawer drawer(folder);
  replace_file(drawer.variant_file(), write_variant(sitting.variant));
  drawer.save(sitting);
  return drawer;
}

Drawer Shelf::open(const std::string& id) const {
  if (std::ranges::count(ids(), id) == 0) throw InputError("there is no game " + quote(id));
  return Drawer(folder_ / id);
}

void Shelf::discard(const std::string& id) const {
  std::error_code fault;
  fs::remove_all(open(id).folder(), fault);
  if (fault) throw InputError("cannot delete the game: " + fault.message());
}

}  // namespace sette::gui
