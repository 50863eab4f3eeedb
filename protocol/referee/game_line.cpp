#include "protocol/referee/game_line.hpp"

#include "engine/util/error.hpp"
#include "engine/util/text.hpp"

namespace sette::gui {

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

GameLine GameLine::seen_by(std::optional<Seat> seat) const {
  if (!seat) return seen_by(0).seen_by(1);  // what two players both know is public
  const auto fen = position.fen ? std::optional(first(0).replay()->fen(seat)) : std::nullopt;
  return {variant, {fen, replay()->history(seat)}};
}

GameLine read_game_line(const NamedVariant& variant, std::string_view text) {
  const std::string line = join(lines_of(text), " ");
  wire::Words words(line);
  if (words.done()) throw InputError("there is nothing to open");
  words.accept("position");
  std::string start;
  if (!wire::same_word(words.peek(), "startpos") && !wire::same_word(words.peek(), "fen")) {
    const bool is_fen = words.peek().find('/') != std::string_view::npos;
    start = is_fen ? "fen " : "startpos moves ";
    words.accept("moves");
  }
  try {
    return {variant, wire::read_position(wire::Words(start.append(words.rest())))};
  } catch (const wire::SyntaxError& error) {
    throw InputError(error.what());
  }
}

std::string write_variant(const NamedVariant& variant) {
  std::string text = '[' + variant.name + "]\n";
  for (const auto& [key, value] : variant.definition.values()) text.append(key).append(" = ").append(value) += '\n';
  return text;
}

bool has_secrets(const Variant& variant) { return variant.start()->phase() == Phase::SetUp; }

}  // namespace sette::gui
