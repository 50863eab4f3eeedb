#pragma once

#include <filesystem>
#include <mutex>
#include <string>

#include "engine/game.hpp"

namespace sette::gui {

// The set-ups that the user has given names. Its functions throw InputError, and leave a file that they cannot read.
class SavedSetups {
 public:
  explicit SavedSetups(const std::filesystem::path& state_folder) : file_(state_folder / "setups.json") {}

  [[nodiscard]] Json names() const;
  [[nodiscard]] Json find(const std::string& name) const;
  void save(const std::string& name, Seat seat, const std::string& setup);
  void forget(const std::string& name);

 private:
  [[nodiscard]] Json read() const;
  void write(const Json& setups) const;

  std::filesystem::path file_;
  std::mutex writing_;
};

}  // namespace sette::gui
