#pragma once

#include <optional>
#include <string>

#include "engine/game.hpp"
#include "protocol/gui/store/storage.hpp"

namespace sette::gui {

inline constexpr const char* kSetupsKey = "setups.json";

// Who is asking for saved set-ups, in a game that still has secrets. What another seat saved in it is out of reach.
struct SetupUser {
  std::string game;  // its id; empty if there is no such game
  std::optional<Seat> seat;
};

// The set-ups that the user has given names. Its functions throw InputError, and leave a file that they cannot read.
class SavedSetups {
 public:
  explicit SavedSetups(Storage& storage) : storage_(storage) {}

  // Those that are `saved`, and the last few that were `deleted`.
  [[nodiscard]] Json names(const SetupUser& user) const;
  [[nodiscard]] Json find(const SetupUser& user, const std::string& name) const;
  void save(const std::string& name, const std::string& game, Seat seat, const std::string& setup);
  void forget(const SetupUser& user, const std::string& name);
  void restore(const SetupUser& user, const std::string& name);

  // For backups. merge() adds those that are not there yet, numbers a name that is taken, and returns their count.
  [[nodiscard]] Json all() const;
  int merge(const Json& setups);

 private:
  [[nodiscard]] Json read() const;
  void write(const Json& file) const;

  Storage& storage_;
};

}  // namespace sette::gui
