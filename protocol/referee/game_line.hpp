#pragma once

#include <memory>
#include <optional>
#include <string>
#include <string_view>

#include "engine/variants/catalogue.hpp"
#include "protocol/wire/commands.hpp"

namespace sette::referee {

// A variant, a start and the moves since: a game as an engine would be told it.
struct GameLine {
  NamedVariant variant;
  wire::Position position;

  // Throws InputError.
  [[nodiscard]] std::unique_ptr<Game> replay() const;

  [[nodiscard]] std::size_t size() const { return position.moves.size(); }
  [[nodiscard]] GameLine first(std::size_t tokens) const;
  [[nodiscard]] GameLine followed_by(const std::string& token) const;
};

// Reads a `position` command, a FEN or a list of moves. Throws InputError.
GameLine read_game_line(const NamedVariant& variant, std::string_view text);

}  // namespace sette::referee
