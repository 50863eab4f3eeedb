#include "tests/support/games.hpp"

#include <stdexcept>

#include "engine/util/text.hpp"

namespace sette::test {

constexpr std::string_view kTestVariants = R"(
    [mini:plimil]
    board = ......../......../.S22L.../SLSLSL../LSLSLS../SLSLSL../LSLSLS../.L11S...
    blue = b1 e1 c2 d2
    red = b6 e6 c5 d5
    facing = n
    large_pegs = 1
    own = 9
    opposing = 3
    neutral = 6
    small_shows = middle
    large_shows = bottom
    end_count = 3
    ply_limit = 14

    ; So few set-ups that a test can list them all.
    [tiny:mini]
    board = ......../......../2S2S..../LSLS..../SLSL..../LSLS..../SLSL..../1L1S....
    blue = b1
    red = b6
    own = 5
    opposing = 2
    neutral = 2
    end_count = 1

    ; Pegs on every edge, where a bitboard could wrap round.
    [full:plimil]
    board = 22222222/SLSLSLSL/LSSLLSSL/SLLSSLLS/SLSLSLSL/LLSSLLSS/LSLSLSLS/11111111
    blue = a2 b2 c2 d2 e2 f2 g2 h2
    red = a7 b7 c7 d7 e7 f7 g7 h7
    facing = n
    own = 24
    opposing = 12
    neutral = 12

    ; Blue has two captures, and the game ends after one move.
    [gamble:plimil]
    board = 2.S....1/......../.......1/......../......../......../2SL.SSL./.S...S..
    blue = b1 f1
    red = e2 c8
    facing = n
    large_pegs = 1
    own = 6
    opposing = 3
    neutral = 3
    end_count = 2
    ply_limit = 1

    ; Small enough to solve.
    [ring:jungle]
    squares = 8
    houses = 0 4
    monkeys = 2
    coconuts = 2

    ; The longest circuit, and the most ways to play a turn.
    [troop:jungle-touch]
    squares = 63
    houses = 62 0 31
    monkeys = 4
    crocodiles = 3
    coconuts = 1
    turn_limit = 60

    [sprint:jungle3]
    turn_limit = 7
)";

const Catalogue& catalogue() {
  static const Catalogue kCatalogue(kTestVariants);
  return kCatalogue;
}

std::unique_ptr<Game> game_after(std::string_view moves, std::string_view variant) {
  std::unique_ptr<Game> game = catalogue().at(variant).rules->start();
  for (const std::string_view token : words(moves)) game->play(token);
  return game;
}

plimil::Belief belief_of(const Game& game, Seat seat) { return dynamic_cast<const plimil::Belief&>(*game.view(seat)); }

void play_at_random(Game& game, Random& random) { game.play(game.random_choice(random)); }

std::unique_ptr<Game> random_game(std::string_view variant, int plies, Random& random) {
  std::unique_ptr<Game> game = game_after("", variant);
  for (int ply = -2; ply < plies && game->phase() != Phase::Over; ++ply) play_at_random(*game, random);
  return game;
}

std::string refusal(const std::function<void()>& work) {
  try {
    work();
  } catch (const std::runtime_error& error) {
    return error.what();
  }
  return "(accepted)";
}

std::string with_replaced(std::string text, std::string_view from, std::string_view to) {
  return text.replace(text.find(from), from.size(), to);  // throws if it is not there
}

}  // namespace sette::test
