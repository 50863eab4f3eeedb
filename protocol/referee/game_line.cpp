#include "protocol/referee/game_line.hpp"

#include "engine/util/error.hpp"
#include "engine/util/text.hpp"
#include "engine/util/text_file.hpp"

namespace sette::referee {

std::unique_ptr<Game> GameLine::replay() const {
  std::unique_ptr<Game> game = position.fen ? variant.rules->from_fen(*position.fen) : variant.rules->start();
  for (const std::string& token : position.moves) game->play(token);
  return game;
}

GameLine GameLine::first(std::size_t tokens) const {
  GameLine part = *this;
  part.position.moves.resize(std::min(tokens, size()));
  return part;
}

GameLine GameLine::followed_by(const std::string& token) const {
  GameLine longer = *this;
  longer.position.moves.push_back(token);
  return longer;
}

GameLine read_game_line(const NamedVariant& variant, std::string_view text) {
  const std::string line = join(lines_of(text), " ");
  wire::Words words(line);
  if (words.done()) throw InputError("there is nothing to open");
  words.accept("position");
  std::string start;
  if (!same_word(words.peek(), "startpos") && !same_word(words.peek(), "fen")) {
    const bool is_fen = words.peek().find('/') != std::string_view::npos;
    start = is_fen ? "fen " : "startpos moves ";
    words.accept("moves");
  }
  return {variant, wire::read_position(wire::Words(start.append(words.rest())))};
}

}  // namespace sette::referee
