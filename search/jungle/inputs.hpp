// The network's inputs, for a position in which a roll is due. Stored networks rest on every bit of them: a change
// needs a new kFeaturesName beside this one. They are all distances and shares, so that they carry over to any circuit.
#pragma once

#include <algorithm>
#include <array>
#include <bit>
#include <string_view>

#include "engine/jungle/position.hpp"
#include "search/network/planes.hpp"

namespace sette::jungle {

inline constexpr std::string_view kFeaturesName = "jungle-1";

// One plane for the game, and then for each seat from the roller on, one for the seat and one for each leading monkey.
inline constexpr std::size_t kLeadingMonkeys = 3;
inline constexpr std::size_t kPlanes = 1 + (kMaxSeats * (1 + kLeadingMonkeys));
using Inputs = search::Planes<kPlanes>;

inline constexpr int kMaxRoll = kRedFaces * kFaces;

// In how many of the 648 rolls one piece can go exactly that far.
inline constexpr auto kWaysToGo = [] {
  std::array<int, kMaxRoll + 1> ways{};
  for (unsigned number = 0; number < kRolls; ++number) {
    const auto [uses, dice] = roll_at(number);
    std::uint64_t sums = 0;
    for (unsigned chosen = 1; chosen < 8; ++chosen) {
      int sum = 0;
      for (unsigned die = 0; die < 3; ++die) sum += ((chosen >> die) & 1U) != 0 ? dice[die] : 0;
      if (std::popcount(chosen) <= uses) sums |= bit(sum);
    }
    for (; sums != 0; sums &= sums - 1) ways[std::countr_zero(sums)] += static_cast<int>(odds_of_roll(number).ways);
  }
  return ways;
}();

class InputWriter {
 public:
  SETTE_INLINE explicit InputWriter(const Position& position) : position_(position), rules_(*position.rules) {}

  SETTE_INLINE Inputs write() {
    inputs_[0] = game_plane();
    for (Seat order = 0; order < rules_.seats; ++order) write_seat(order);
    return inputs_;
  }

 private:
  using ThermometerEncoder = search::ThermometerEncoder;

  // 46 bits.
  [[nodiscard]] SETTE_INLINE std::uint64_t game_plane() const {
    const int turns_left = rules_.turn_limit - position_.turns;
    ThermometerEncoder encoder;
    encoder.add_up_to<2>(static_cast<int>(rules_.seats) - 2).add_up_to<3>(rules_.monkeys - 1);
    encoder.add<9, 10, 12, 14, 17, 21, 27, 36>(rules_.squares).add_up_to<4>(position_.pond());
    encoder.add_flag(rules_.touch_move).add_flag(position_.tiger == Position::kOffBoard);
    encoder.add_up_to<8>(9 - turns_left).add<1, 7, 11, 14>(24 - turns_left);
    return encoder.add_one_of<15>(behind_tiger(0, 0)).plane();
  }

  SETTE_INLINE void write_seat(Seat order) {
    const Seat seat = rules_.seat_after(position_.roller, order);
    std::uint64_t* planes = &inputs_[1 + (order * (1 + kLeadingMonkeys))];
    const int needed = rules_.coconuts - position_.coconuts[seat];
    int to_go = needed * rules_.squares;
    int at_stake = 0;
    std::uint64_t left = position_.progress(seat);
    for (int rank = 0; rank < rules_.monkeys; ++rank) {
      const int progress = static_cast<int>(std::bit_width(left | 1)) - 1;
      left &= ~bit(progress);
      const int behind = progress > 0 ? behind_tiger(order, progress) : 0;
      const int risk = ways_round(behind) * progress / rules_.squares;
      if (rank < needed) to_go -= progress;
      at_stake += risk;
      if (rank < static_cast<int>(kLeadingMonkeys)) planes[1 + rank] = monkey_plane(progress, behind, risk);
    }
    ThermometerEncoder encoder;  // 64 bits
    encoder.add<1, 2, 3, 4, 5, 7>(needed).add_up_to<4>(position_.crocodiles[seat]);
    encoder.add_up_to<4>(position_.at_home[seat]).add_up_to<4>(position_.coconuts[seat]);
    encoder.add_up_to<24>(6 * to_go / rules_.squares).add_up_to<10>(at_stake / 40);
    planes[0] = encoder.add_up_to<7>(lead_in_coconuts(seat) + 4).add<2, 4, 7, 12, 19>(to_go).plane();
  }

  // 64 bits.
  [[nodiscard]] SETTE_INLINE std::uint64_t monkey_plane(int progress, int behind, int risk) const {
    ThermometerEncoder encoder;
    encoder.add_one_of<kMaxRoll>(rules_.squares - progress).add_one_of<kMaxRoll>(behind);
    encoder.add_flag(progress > 0).add_up_to<9>(10 * progress / rules_.squares);
    return encoder.add_up_to<10>(risk / 28).add_up_to<8>(ways(rules_.squares - progress) / 36).plane();
  }

  // How far the tiger must go to that place. If it is off the board, it starts under the tree of the next rival.
  [[nodiscard]] SETTE_INLINE int behind_tiger(Seat order, int progress) const {
    const int tiger = position_.tiger != Position::kOffBoard
                          ? position_.tiger
                          : rules_.houses[rules_.seat_after(position_.roller, order == 0 ? 1 : 0)];
    const int square = rules_.square_at(rules_.seat_after(position_.roller, order), progress);
    return tiger > square ? tiger - square : tiger + rules_.squares - square;
  }

  SETTE_INLINE static int ways(int pips) { return pips <= kMaxRoll ? kWaysToGo[pips] : 0; }

  // On a short circuit the tiger can get there after a lap too.
  [[nodiscard]] SETTE_INLINE int ways_round(int distance) const {
    return ways(distance) + (distance > 0 ? ways(distance + rules_.squares) : 0);
  }

  [[nodiscard]] SETTE_INLINE int lead_in_coconuts(Seat seat) const {
    Position::Counts others = position_.coconuts;
    others[seat] = 0;
    return position_.coconuts[seat] - std::ranges::max(others);
  }

  const Position& position_;
  const Rules& rules_;
  Inputs inputs_{};
};

SETTE_INLINE Inputs inputs_of(const Position& position) { return InputWriter(position).write(); }

}  // namespace sette::jungle
