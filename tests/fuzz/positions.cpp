// FENs, move lists, drawn positions, and files of set-ups, openings or test positions.
// The first line names the variant.
#include "engine/util/json.hpp"
#include "protocol/analysis/suite.hpp"
#include "protocol/match/openings.hpp"
#include "protocol/referee/game_line.hpp"
#include "protocol/referee/secrecy.hpp"
#include "tests/fuzz/fuzz.hpp"

namespace sette::fuzz {
namespace {

void check_position(const referee::GameLine& line) {
  const std::unique_ptr<Game> game = line.replay();
  const std::string fen = game->fen({});
  require(line.variant.rules->from_fen(fen)->fen({}) == fen, "a FEN reads back as it was written");
  for (Seat seat = 0; seat < game->seats(); ++seat)
    require(referee::line_seen_by(seat, line).replay()->fen({}) == game->fen(seat),
            "a seat's history leads to its FEN");
  require(game->picture().is_object() && !game->diagram().empty(), "a position can be drawn");
  if (game->phase() == Phase::Over) return;
  Random random(1);
  const std::string choice = game->random_choice(random);
  require(game->spelling(choice) == choice, "a random choice is legal");
  if (game->phase() == Phase::Move) require(!game->odds(choice).empty(), "a move has an outcome");
}

}  // namespace

void try_input(std::string_view input) {
  static const Catalogue kCatalogue;
  const std::size_t line_end = input.find('\n');
  const NamedVariant* variant = kCatalogue.find(input.substr(0, line_end));
  if (variant == nullptr) return;
  const std::string_view text = input.substr(line_end + 1);
  accepts([&] { match::read_setups(*variant->rules, text); });
  accepts([&] { match::read_setups_by_seat(*variant->rules, text); });
  accepts([&] { match::read_positions(*variant, text); });
  accepts([&] { analysis::read_suite(*variant, text); });
  referee::GameLine line{*variant, {}};
  const auto read = [&] {
    if (text.starts_with('{')) line.position.fen = variant->rules->fen_of(parse_json(text));
    if (!line.position.fen) line = referee::read_game_line(*variant, text);
    static_cast<void>(line.replay());
  };
  if (accepts(read)) check_position(line);
}

}  // namespace sette::fuzz
