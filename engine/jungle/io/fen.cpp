#include "engine/jungle/io/fen.hpp"

#include <vector>

#include "engine/jungle/io/notation.hpp"
#include "engine/util/error.hpp"
#include "engine/util/text.hpp"

namespace sette::jungle {
namespace {

std::string write_stage(const Position& position) {
  if (position.stage == Stage::Roll) return "roll";
  if (position.stage == Stage::Won) return "over";
  const std::string word = position.stage == Stage::Ask ? "ask" : "use";
  return word + std::to_string(position.side + 1) + ':' + write_dice(position.roll);
}

std::string player_name(Seat seat) { return std::string("player ").append(std::to_string(seat + 1)); }

void require_count(std::size_t found, std::size_t wanted, const std::string& what) {
  if (found == wanted) return;
  throw InputError("it needs " + std::to_string(wanted) + ' ' + what + ", not " + std::to_string(found));
}

class FenReader {
 public:
  explicit FenReader(const Rules& rules) : rules_(rules), position_(rules) {}

  Position read(std::string_view fen) {
    const std::vector<std::string_view> fields = words(fen);
    require_count(fields.size(), 5, "fields (players, tiger, roller, stage and turns)");
    const std::vector<std::string_view> players = split(fields[0], '/');
    in_context(quote(fields[0]), [&] { require_count(players.size(), rules_.seats, "players"); });
    for (Seat seat = 0; seat < rules_.seats; ++seat) {
      in_context(player_name(seat) + ' ' + quote(players[seat]), [&] { read_player(seat, players[seat]); });
    }
    if (position_.pond() < 0) {
      throw InputError("the players hold more than the game's " + std::to_string(rules_.all_crocodiles()) +
                       " crocodiles");
    }
    if (fields[1] != "-") position_.tiger = read_small("the tiger", fields[1], 0, rules_.squares - 1);
    if ((position_.taken() & bit(position_.tiger)) != 0) {
      throw InputError("the tiger shares square " + std::to_string(position_.tiger) + " with a monkey");
    }
    position_.roller = position_.side = read_seat("the roller", fields[2]);
    in_context("stage " + quote(fields[3]), [&] { read_stage(lower(fields[3])); });
    position_.turns = static_cast<std::uint16_t>(read_number("turns", fields[4], 0, rules_.turn_limit));
    return position_;
  }

 private:
  [[nodiscard]] std::uint8_t read_seat(std::string_view what, std::string_view token) const {
    return static_cast<std::uint8_t>(read_small(what, token, 1, static_cast<int>(rules_.seats)) - 1);
  }

  void read_player(Seat seat, std::string_view text) {
    const std::vector<std::string_view> parts = split(text, ':');
    require_count(parts.size(), 3, "parts (monkeys, coconuts and crocodiles)");
    const std::vector<std::string_view> monkeys = split(parts[0], ',');
    require_count(monkeys.size(), static_cast<std::size_t>(rules_.monkeys), "monkeys");
    position_.at_home[seat] = 0;
    for (const std::string_view monkey : monkeys) read_monkey(seat, monkey);
    position_.coconuts[seat] = read_small("coconuts", parts[1], 0, rules_.coconuts);
    position_.crocodiles[seat] = read_small("crocodiles", parts[2], 0, rules_.all_crocodiles());
  }

  void read_monkey(Seat seat, std::string_view token) {
    if (lower(token) == "z") {
      ++resting_[seat];
    } else if (const int progress = read_small("a monkey", token, 0, rules_.squares - 1); progress == 0) {
      ++position_.at_home[seat];
    } else if (const int square = rules_.square_at(seat, progress); (position_.taken() & bit(square)) == 0) {
      position_.monkeys[seat] |= bit(square);
    } else {
      throw InputError("two monkeys share square " + std::to_string(square));
    }
  }

  void read_stage(std::string_view text) {
    const std::vector<std::string_view> parts = split(text, ':');
    if (text == "over") {
      position_.stage = Stage::Won;
    } else if (parts.size() == 2 && (text.starts_with("ask") || text.starts_with("use"))) {
      position_.stage = text.starts_with("ask") ? Stage::Ask : Stage::Use;
      position_.side = read_seat("its player", parts[0].substr(3));
      position_.roll = read_dice(parts[1], position_.stage == Stage::Ask ? 3 : 1);
    } else if (text != "roll") {
      throw InputError("it is not roll, over, or like ask2:3135 or use1:235");
    }
    if (position_.stage == Stage::Ask && position_.crocodiles[position_.side] == 0) {
      throw InputError(player_name(position_.side) + " is asked, but holds no crocodile");
    }
    find_winner();
    put_to_rest();
  }

  void find_winner() {
    const bool won = position_.stage == Stage::Won;
    if (std::ranges::count(position_.coconuts, rules_.coconuts) != (won ? 1 : 0)) {
      throw InputError("it is 'over' exactly when one player has " + std::to_string(rules_.coconuts) + " coconuts");
    }
    if (won) position_.side = static_cast<std::uint8_t>(position_.leaders().winner().value_or(0));
  }

  void put_to_rest() {
    const bool has_dice = position_.stage == Stage::Use || position_.stage == Stage::Won;
    for (Seat seat = 0; seat < rules_.seats; ++seat) {
      if (resting_[seat] > 0 && (!has_dice || seat != position_.side)) {
        throw InputError(player_name(seat) + " has a resting monkey, z, but not the dice");
      }
    }
    position_.resting = resting_[position_.side];
  }

  const Rules& rules_;
  Position position_;
  Position::Counts resting_{};
};

}  // namespace

std::string write_monkeys(const Position& position, Seat seat) {
  std::vector<std::string> monkeys(position.at_home[seat], "0");
  for (std::uint64_t left = position.progress(seat); left != 0; left &= left - 1) {
    monkeys.push_back(std::to_string(std::countr_zero(left)));
  }
  if (seat == position.side) monkeys.insert(monkeys.end(), position.resting, "z");
  return join(monkeys, ",");
}

std::string write_fen(const Position& position) {
  std::vector<std::string> players;
  players.reserve(kMaxSeats);
  for (Seat seat = 0; seat < position.rules->seats; ++seat) {
    players.push_back(write_monkeys(position, seat) + ':' + std::to_string(position.coconuts[seat]) + ':' +
                      std::to_string(position.crocodiles[seat]));
  }
  const std::string tiger = position.tiger == Position::kOffBoard ? "-" : std::to_string(position.tiger);
  return join(std::array{join(players, "/"), tiger, std::to_string(position.roller + 1), write_stage(position),
                         std::to_string(position.turns)},
              " ");
}

Position read_fen(const Rules& rules, std::string_view fen) { return FenReader(rules).read(fen); }

}  // namespace sette::jungle
