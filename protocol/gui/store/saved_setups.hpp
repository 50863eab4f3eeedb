#pragma once

#include <string>

#include "engine/game.hpp"
#include "protocol/gui/store/storage.hpp"

namespace sette::gui {

// The set-ups that the user has given names. Its functions throw InputError, and leave a file that they cannot read.
class SavedSetups {
 public:
  explicit SavedSetups(Storage& storage) : storage_(storage) {}

  [[nodiscard]] Json names() const;
  [[nodiscard]] Json find(const std::string& name) const;
  void save(const std::string& name, Seat seat, const std::string& setup);
  void forget(const std::string& name);

 private:
  [[nodiscard]] Json read() const;
  void write(const Json& setups) const;

  Storage& storage_;
};

}  // namespace sette::gui
