#pragma once

#include <atomic>
#include <memory>
#include <stdexcept>
#include <string>
#include <string_view>
#include <vector>

#include "engine/variants/catalogue.hpp"
#include "protocol/client/engine_client.hpp"

namespace sette::check {

// Throws the cause unless the condition holds.
void demand(bool condition, const std::string& cause);

// A fresh process of the engine under test, and the means to question it. A failure is a std::runtime_error.
class Probe {
 public:
  Probe(const client::EngineConfig& config, const Catalogue& catalogue, const std::atomic<bool>& cancel)
      : config_(config), catalogue_(catalogue), cancel_(cancel), client_(config, cancel, nullptr) {}

  [[nodiscard]] const Catalogue& catalogue() const { return catalogue_; }
  [[nodiscard]] client::EngineClient& client() { return client_; }

  // Sends one or more lines.
  void send(std::string_view lines);
  // Sends the game as this reader knows it.
  void send_position(const Game& game, Game::Reader reader);

  // The next line that a client would wait for, which must start like this. Returns the rest of it.
  std::string expect(std::string_view start);
  // There must be no such line for a moment.
  void expect_silence();
  // The other lines that came before the last expected one.
  [[nodiscard]] const std::vector<std::string>& passed_over() const { return passed_over_; }

  // The `bestmove` that comes next, which must be legal.
  std::string expect_move(const Game& game);

  // A seeded random game with both secrets, stopped after this many set-ups and moves, or at its end.
  std::unique_ptr<Game> random_game(int tokens);

  // Two more processes of the engine play each other, and neither may forfeit.
  void play_games(const NamedVariant& variant, const client::SearchLimits& limits, bool dealt, bool from_fen = false);

 private:
  std::optional<std::string> next_answer(Milliseconds timeout);

  const client::EngineConfig& config_;
  const Catalogue& catalogue_;
  const std::atomic<bool>& cancel_;
  client::EngineClient client_;
  Random random_{1};
  std::string last_sent_;
  std::vector<std::string> passed_over_;
};

}  // namespace sette::check
