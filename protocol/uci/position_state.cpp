#include "protocol/uci/position_state.hpp"

#include <utility>

#include "engine/util/error.hpp"
#include "protocol/os/files.hpp"

namespace sette::uci {
Catalogue read_catalogue(const std::string& path) {
  if (path.empty()) return {};
  return in_context("file '" + path + "'", [&] { return Catalogue(os::read_file(path)); });
}

const Game& PositionState::game_to_play() const {
  if (invalid_) throw InputError("the last position or moves was refused; send a new position");
  return *game_;
}

void PositionState::new_game() { play_on(variant_.rules->start(), {}); }

void PositionState::set_position(const wire::Position& position) {
  play_on(position.fen ? variant_.rules->from_fen(*position.fen) : variant_.rules->start(), position.moves);
}

void PositionState::play(const std::vector<std::string>& moves) { play_on(game_to_play().clone(), moves); }

void PositionState::play_on(std::unique_ptr<Game> game, const std::vector<std::string>& moves) {
  for (const std::string& move : moves) game->play(move);
  game_ = std::move(game);
  invalid_ = false;
}

void PositionState::choose_variant(const std::string& name) {
  awaited_variant_ = name;
  variant_ = catalogue_.at(name);
  awaited_variant_.reset();
  new_game();
}

void PositionState::load_variants(const std::string& path) {
  catalogue_ = read_catalogue(path);
  const std::optional<std::string> awaited = std::exchange(awaited_variant_, std::nullopt);
  const NamedVariant* namesake = catalogue_.find(variant_.name);
  if (awaited && catalogue_.find(*awaited) != nullptr) {
    choose_variant(*awaited);
  } else if (namesake != nullptr && namesake->definition != variant_.definition) {
    choose_variant(namesake->name);
  }
}

}  // namespace sette::uci
