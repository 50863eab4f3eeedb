#pragma once

#include <cstdint>
#include <optional>
#include <vector>

#include "engine/game.hpp"
#include "protocol/client/engine_client.hpp"
#include "protocol/match/openings.hpp"
#include "protocol/referee/game_record.hpp"

namespace sette::match {

struct Participant {
  const EngineConfig* engine;
  EngineClient* client;
  std::optional<std::uint64_t> seed;
};

struct GameStart {
  Opening opening;
  bool random_setups = false;  // for those that the opening leaves to be made
  std::uint64_t seed = 0;
  bool in_series = false;
};

// Plays one game. The referee rolls the dice and alone holds all the secrets, and each engine is sent only its own
// view. An engine at fault cannot win: random moves finish its game, unless only one other is left. The record's place
// in a match is left for the caller to fill in.
GameRecord referee_game(const Variant& variant, const GameStart& deal, const std::vector<Participant>& participants);

// Who comes first among the seats that have not forfeited.
Leaders leaders_in_good_standing(const Game& game, const std::vector<Forfeit>& forfeits);

}  // namespace sette::match
