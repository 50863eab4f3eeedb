// Every game and saved set-up as one text, which takes them to another browser. docs/web/site.md defines the format.
#pragma once

#include <string>
#include <string_view>

#include "protocol/gui/store/game_store.hpp"
#include "protocol/gui/store/saved_setups.hpp"

namespace sette::gui {

std::string write_backup(const GameStore& store, const SavedSetups& setups);

// Adds what is not there yet and replaces nothing. Returns how many `games` and `setups` that was.
// Throws InputError, and has then added nothing.
Json restore_backup(std::string_view text, GameStore& store, SavedSetups& setups);

}  // namespace sette::gui
