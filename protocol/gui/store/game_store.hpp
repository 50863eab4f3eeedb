#pragma once

#include <functional>
#include <memory>
#include <optional>
#include <string>
#include <vector>

#include "protocol/gui/store/saved_game.hpp"
#include "protocol/gui/store/storage.hpp"

namespace sette::gui {

// The key of a game's folder.
std::string game_folder(const std::string& id);

// A stored game, which no other server can use while this lasts.
struct GameHandle {
  std::string id;
  std::unique_ptr<Storage::Lock> lock;
};

// The games that the GUI keeps, each in a folder of its own. Its functions throw InputError.
class GameStore {
 public:
  explicit GameStore(Storage& storage) : storage_(storage) {}

  // The last one played comes first.
  [[nodiscard]] std::vector<std::string> ids() const;

  // A line about each of the latest games, with no secret in it.
  [[nodiscard]] Json titles(std::size_t limit) const;

  // The id of the latest game that can be read and is `wanted`.
  [[nodiscard]] std::optional<std::string> find(const std::function<bool(const SavedGame&)>& wanted) const;

  GameHandle add(const SavedGame& saved);
  GameHandle open(const std::string& id);
  [[nodiscard]] SavedGame load(const std::string& id) const;
  void save(const GameHandle& handle, const SavedGame& saved);
  void discard(const std::string& id);

  // For backups, which also keep a game that cannot be read.
  [[nodiscard]] std::string text_of(const std::string& id) const;
  void add_text(const std::string& id, std::string_view text);

 private:
  GameHandle lock(const std::string& id);

  Storage& storage_;
};

}  // namespace sette::gui
