#pragma once

#include <memory>
#include <optional>
#include <string>
#include <string_view>

#include "engine/variants/catalogue.hpp"
#include "protocol/wire/commands.hpp"

namespace sette::gui {

// A game as an engine would be told it. Whatever the page is shown is made from a script that holds no secret but its
// viewer's, so no other can reach it.
struct GameLine {
  NamedVariant variant;
  wire::Position position;

  // Throws InputError.
  [[nodiscard]] std::unique_ptr<Game> replay() const;

  [[nodiscard]] std::size_t size() const { return position.moves.size(); }
  [[nodiscard]] GameLine first(std::size_t tokens) const;
  [[nodiscard]] GameLine followed_by(const std::string& token) const;
  // With no seat, what an onlooker sees.
  [[nodiscard]] GameLine seen_by(std::optional<Seat> seat) const;
};

// Reads a `position` command, a FEN or a list of moves. Throws InputError.
GameLine read_game_line(const NamedVariant& variant, std::string_view text);

// The variant in full, as a variant file.
std::string write_variant(const NamedVariant& variant);

// Whether the players have anything to hide.
bool has_secrets(const Variant& variant);

}  // namespace sette::gui
