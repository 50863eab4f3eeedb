#include "protocol/uci/query.hpp"

#include "engine/error.hpp"
#include "engine/text.hpp"

namespace sette::uci {
namespace {

using Answer = std::vector<std::string>;

Answer truth(bool value) { return {value ? "true" : "false"}; }

Game::Reader take_reader(const Game& game, wire::Words& words) {
  if (words.done()) return std::nullopt;
  return static_cast<Seat>(in_context("player", [&] { return read_number(words.take(), 1, game.seats()); }) - 1);
}

std::string result(const Game& game) {
  if (game.phase() != Phase::Over) return "none";
  const std::optional<Seat> winner = game.leaders().winner();
  return winner ? 'p' + std::to_string(*winner + 1) + "win" : "draw";
}

Answer odds(const Game& game, std::string_view move) {
  Answer answer;
  for (const auto& [token, chance] : game.odds(move)) {
    answer.push_back(token + '=' + std::to_string(chance.ways));
    if (chance.total > 1) answer.back() += '/' + std::to_string(chance.total);
  }
  return answer;
}

Answer answer(const Game& game, wire::Words& words) {
  if (words.accept("p1turn")) return truth(game.mover() == 0);
  if (words.accept("turn")) return {std::to_string(game.mover() + 1)};
  if (words.accept("gameover")) return truth(game.phase() == Phase::Over);
  if (words.accept("result")) return {result(game)};
  if (words.accept("moves")) return game.phase() == Phase::SetUp ? Answer{"setup"} : game.moves();
  if (words.accept("fen")) return {game.fen(take_reader(game, words))};
  if (words.accept("history")) return game.history(take_reader(game, words));
  if (words.accept("odds")) return odds(game, words.require("a move", "odds"));
  throw InputError("unknown query " + quote(words.require("a question", "query")));
}

}  // namespace

std::vector<std::string> answer_query(const Game& game, wire::Words arguments) {
  Answer words = answer(game, arguments);
  arguments.require_end();
  return words;
}

}  // namespace sette::uci
