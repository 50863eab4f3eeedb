// What a network learns from: games as self-play keeps them, and the samples that a game's features make of them.
#pragma once

#include <array>
#include <cstddef>
#include <cstdint>
#include <memory>
#include <optional>
#include <string>
#include <vector>

#include "engine/game.hpp"
#include "search/network/planes.hpp"
#include "search/report.hpp"

namespace sette::search {

using Shares = std::array<float, kMaxSeats>;  // of the win

struct PlayedTurn {
  std::string token;  // a set-up, or a move with its outcome
  Seat mover = 0;
  float score = 0;                           // the mover's, by their search
  std::vector<Choice<std::string>> choices;  // none if there was no search
};

struct PlayedGame {
  std::string fen;  // empty for the variant's own start
  std::vector<PlayedTurn> turns;
  Leaders leaders;

  [[nodiscard]] std::unique_ptr<Game> start_in(const Variant& variant) const {
    return fen.empty() ? variant.start() : variant.from_fen(fen);
  }
};

inline constexpr float kSearchShare = 0.2F;

// For each turn, the score that `seat` went on to: a blend of its later searches and the result, in which each search
// takes kSearchShare. The other seats' searches are left out, since they do not know this seat's secrets.
inline std::vector<float> value_targets(const PlayedGame& game, Seat seat) {
  std::vector<float> targets(game.turns.size());
  float target = game.leaders.has(seat) ? 1 / static_cast<float>(game.leaders.size()) : 0;
  for (std::size_t i = targets.size(); i-- > 0;) {
    const PlayedTurn& turn = game.turns[i];
    if (turn.mover == seat && !turn.choices.empty()) target += kSearchShare * (turn.score - target);
    targets[i] = target;
  }
  return targets;
}

// One seat's view of one turn, and what the network should make of it. sette-lab reads these bytes as they lie.
struct Sample {
  static constexpr std::size_t kMaxPlanes = 24;
  static constexpr std::size_t kMaxMoves = 48;  // the most visited
  static constexpr std::size_t kGuessOptions = 3;
  using MoveFeatures = std::array<std::uint16_t, 4>;
  using GuessFeatures = std::array<std::uint16_t, 2>;

  Planes<kMaxPlanes> planes{};
  Shares value{};  // the mover's first
  std::array<MoveFeatures, kMaxMoves> moves{};
  std::array<std::uint16_t, kMaxMoves> visits{};
  std::uint16_t move_count = 0;
  // One of the hidden facts that the move revealed, if any.
  std::array<GuessFeatures, kGuessOptions> guess{};
  std::array<std::uint16_t, kGuessOptions> guess_ways{};  // by the uniform belief; all 0 for none
  std::uint16_t guess_answer = 0;
  std::uint16_t unused = 0;
};

static_assert(sizeof(Sample) == 712, "scripts/sette/training/samples.py has the same layout");

}  // namespace sette::search
