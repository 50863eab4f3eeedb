// What a network learns from: games as self-play keeps them, and the samples that a game's features make of them.
#pragma once

#include <algorithm>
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

  [[nodiscard]] bool searched() const { return !choices.empty(); }
};

struct PlayedGame {
  std::string fen;  // empty for the variant's own start
  std::vector<PlayedTurn> turns;
  Leaders leaders;

  [[nodiscard]] std::unique_ptr<Game> start_in(const Variant& variant) const {
    return fen.empty() ? variant.start() : variant.from_fen(fen);
  }

  // Whether that seat's set-up, which is its first turn, was dealt at random. Such a one has no score.
  [[nodiscard]] bool was_dealt(Seat seat) const {
    const auto first = std::ranges::find(turns, seat, &PlayedTurn::mover);
    return first != turns.end() && first->score == 0 && !first->searched();
  }
};

inline constexpr float kSearchShare = 0.3F;

// For each turn, the score that `seat` went on to: a λ-return of its later searches and the result, in which each
// search takes kSearchShare. The other seats' searches are left out, since they do not know this seat's secrets.
inline std::vector<float> value_targets(const PlayedGame& game, Seat seat) {
  std::vector<float> targets(game.turns.size());
  auto target = static_cast<float>(game.leaders.share_of(seat));
  for (std::size_t i = targets.size(); i-- > 0;) {
    const PlayedTurn& turn = game.turns[i];
    if (turn.mover == seat && turn.searched()) target += kSearchShare * (turn.score - target);
    targets[i] = target;
  }
  return targets;
}

// One seat's view of one turn, and what the network should make of it. sette-lab reads these bytes as they lie.
struct Sample {
  static constexpr std::size_t kMaxPlanes = 24;
  static constexpr std::size_t kMaxMoves = 48;  // the most visited
  static constexpr std::size_t kGuessOptions = 3;
  static constexpr std::uint32_t kBiasGroupsPerVariant = 96;
  using MoveFeatures = std::array<std::uint16_t, 6>;
  using GuessFeatures = std::array<std::uint16_t, 2>;

  Planes<kMaxPlanes> planes{};
  Shares value{};   // the λ-return, the mover's first
  Shares result{};  // likewise
  float draw = 0;
  std::uint32_t bias_group = 0;  // samples in which the searches' scores are too high or too low alike
  std::array<MoveFeatures, kMaxMoves> moves{};
  std::array<std::uint16_t, kMaxMoves> visits{};
  std::uint16_t move_count = 0;
  // One of the hidden facts that the move revealed, if any.
  std::array<GuessFeatures, kGuessOptions> guess{};
  std::array<std::uint16_t, kGuessOptions> guess_ways{};  // by the uniform belief; all 0 for none
  std::uint16_t guess_answer = 0;
  std::uint16_t unused = 0;

  void set_result(const PlayedGame& game, Seat mover, Seat seats) {
    for (Seat order = 0; order < seats; ++order)
      result[order] = static_cast<float>(game.leaders.share_of((mover + order) % seats));
    draw = game.leaders.winner() ? 0 : 1;
  }
};

static_assert(sizeof(Sample) == 928, "scripts/sette/training/samples.py has the same layout");

}  // namespace sette::search
