#pragma once

#include <memory>
#include <optional>
#include <string>
#include <vector>

#include "engine/game.hpp"
#include "engine/variants/catalogue.hpp"
#include "protocol/wire/commands.hpp"

namespace sette::uci {

// The built-in variants and those of the file, if a path is given. Throws InputError, naming the file.
Catalogue read_catalogue(const std::string& path);

// The variant and the position that the engine has been given. What throws changes neither.
class PositionState {
 public:
  PositionState() { new_game(); }

  [[nodiscard]] const Catalogue& catalogue() const { return catalogue_; }
  [[nodiscard]] const NamedVariant& variant() const { return variant_; }

  // The last position that was accepted.
  [[nodiscard]] const Game& game() const { return *game_; }
  // The same, but throws InputError if a later one was refused: the engine never plays for the wrong position.
  [[nodiscard]] const Game& game_to_play() const;

  void new_game();
  void set_position(const wire::Position& position);
  void play(const std::vector<std::string>& moves);
  // Notes that a `position` or `moves` was refused.
  void invalidate() { invalid_ = true; }

  void choose_variant(const std::string& name);
  // An empty path leaves only the built-in variants.
  void load_variants(const std::string& path);

 private:
  void play_on(std::unique_ptr<Game> game, const std::vector<std::string>& moves);

  Catalogue catalogue_;
  NamedVariant variant_ = catalogue_.standard();
  std::optional<std::string> awaited_variant_;  // refused as unknown, but the next file may define it
  std::unique_ptr<Game> game_;
  bool invalid_ = false;
};

}  // namespace sette::uci
