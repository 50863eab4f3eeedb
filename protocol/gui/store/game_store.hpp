// The games that the GUI keeps, each in a folder of its own.
#pragma once

#include <filesystem>
#include <string>
#include <vector>

#include "protocol/gui/store/saved_game.hpp"
#include "protocol/os/descriptor.hpp"

namespace sette::gui {

// One game's folder, which no other server can use while this lasts. Its functions throw InputError.
class GameFolder {
 public:
  explicit GameFolder(std::filesystem::path folder);

  [[nodiscard]] std::string id() const { return folder_.filename(); }
  [[nodiscard]] const std::filesystem::path& folder() const { return folder_; }
  [[nodiscard]] std::filesystem::path variant_file() const { return folder_ / "variant.ini"; }
  [[nodiscard]] std::filesystem::path log_file(Seat seat) const;

  [[nodiscard]] SavedGame load() const;
  void save(const SavedGame& saved) const;

 private:
  std::filesystem::path folder_;
  match::Descriptor lock_;
};

class GameStore {
 public:
  // Makes the folder if need be. Throws InputError.
  explicit GameStore(const std::filesystem::path& state_folder);

  // The last one played comes first.
  [[nodiscard]] std::vector<std::string> ids() const;
  // A line about each of the latest games, with no secret in it.
  [[nodiscard]] Json titles() const;

  [[nodiscard]] GameFolder add(const SavedGame& saved) const;
  // Throws InputError unless it is one of ids().
  [[nodiscard]] GameFolder open(const std::string& id) const;
  void discard(const std::string& id) const;

 private:
  std::filesystem::path folder_;
};

}  // namespace sette::gui
