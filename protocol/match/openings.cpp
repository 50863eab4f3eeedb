#include "protocol/match/openings.hpp"

#include <functional>

#include "engine/util/error.hpp"
#include "engine/util/text.hpp"
#include "engine/util/text_file.hpp"

namespace sette::match {
namespace {

void for_each_line(std::string_view bytes, const std::function<void(std::string_view)>& take) {
  for (const NumberedLine& line : content_lines(bytes)) {
    if (const std::string_view text = unquoted(line.text); !text.empty()) in_context(line.label(), [&] { take(text); });
  }
}

// People type a space after each comma, and a comma after the last block.
std::string with_tidy_commas(std::string_view line) {
  std::vector<std::string> parts;
  for (const std::string_view part : words(line, kPartSeparator)) parts.emplace_back(trimmed(part));
  return join(parts, kPartSeparator);
}

void require_secrets(const Game& game) {
  if (!game.knows_all_secrets()) throw InputError("the referee needs every secret, so there can be no ?");
}

}  // namespace

std::vector<Opening> read_setups(const Variant& variant, std::string_view bytes) {
  std::vector<Opening> openings;
  std::unique_ptr<Game> game = variant.start();
  if (game->phase() != Phase::SetUp) throw InputError("this variant has no set-ups");
  for_each_line(bytes, [&](std::string_view line) {
    const std::string setups = with_tidy_commas(line);
    for (const std::string_view setup : words(setups)) {
      game->play(unquoted(setup));
      require_secrets(*game);
      if (game->phase() == Phase::SetUp) continue;
      openings.push_back({std::nullopt, game->history({})});
      game = variant.start();
    }
  });
  if (!game->history({}).empty()) throw InputError("the last set-up has no opponent's set-up to go with it");
  if (openings.empty()) throw InputError("it holds no set-ups");
  return openings;
}

std::vector<Opening> read_positions(const Variant& variant, std::string_view bytes) {
  std::vector<Opening> openings;
  for_each_line(bytes, [&](std::string_view line) {
    const std::unique_ptr<Game> game = lower(line) == "startpos" ? variant.start() : variant.from_fen(line);
    require_secrets(*game);
    if (game->phase() == Phase::Over) throw InputError("that game is over");
    openings.push_back({lower(line) == "startpos" ? std::nullopt : std::optional(game->fen({})), {}});
  });
  if (openings.empty()) throw InputError("it holds no positions");
  return openings;
}

}  // namespace sette::match
