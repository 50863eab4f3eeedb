#include "engine/query.hpp"

#include <span>

#include "engine/util/error.hpp"
#include "engine/util/text.hpp"

namespace sette {
namespace {

using Answer = std::vector<std::string>;

Answer truth(bool value) { return {value ? "true" : "false"}; }

Game::Reader read_reader(const Game& game, std::optional<std::string_view> word) {
  if (!word) return std::nullopt;
  return static_cast<Seat>(read_number("player", *word, 1, game.seats()) - 1);
}

Answer odds(const Game& game, std::optional<std::string_view> move) {
  if (!move) throw InputError("'odds' needs a move");
  Answer answer;
  for (const auto& [token, chance] : game.odds(*move)) {
    answer.push_back(token + '=' + std::to_string(chance.ways));
    if (chance.total > 1) answer.back() += '/' + std::to_string(chance.total);
  }
  return answer;
}

Answer moves(const Game& game) {
  if (game.phase() == Phase::SetUp) return {"setup"};
  return game.phase() == Phase::Roll ? Answer{"roll"} : game.moves();
}

Answer answer_plain(const Game& game, std::string_view word) {
  const std::string name = lower(word);
  if (name == "p1turn") return truth(game.mover() == 0);
  if (name == "turn") return {game.phase() == Phase::Roll ? "chance" : std::to_string(game.mover() + 1)};
  if (name == "gameover") return truth(game.phase() == Phase::Over);
  if (name == "result") return {game.phase() == Phase::Over ? result_name(game.leaders().winner()) : "none"};
  if (name == "moves") return moves(game);
  throw InputError("unknown query " + quote(word));
}

}  // namespace

std::string result_name(std::optional<Seat> winner) {
  return winner ? 'p' + std::to_string(*winner + 1) + "win" : "draw";
}

std::vector<std::string> answer_query(const Game& game, std::string_view question) {
  const std::vector<std::string_view> all = words(question);
  if (all.empty()) throw InputError("'query' needs a question");
  if (all.size() > 2) throw InputError("unexpected " + quote(all[2]) + " in query " + quote(all[0]));
  const std::string name = lower(all[0]);
  const std::optional<std::string_view> argument = all.size() > 1 ? std::optional(all[1]) : std::nullopt;
  if (name == "fen") return {game.fen(read_reader(game, argument))};
  if (name == "history") return game.history(read_reader(game, argument));
  if (name == "odds") return odds(game, argument);
  Answer answer = answer_plain(game, all[0]);
  if (argument) throw InputError("unexpected " + quote(*argument) + " in query " + quote(all[0]));
  return answer;
}

}  // namespace sette
