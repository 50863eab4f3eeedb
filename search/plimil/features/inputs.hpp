// The network's inputs. Stored networks rest on every bit of them: a change needs a new kFeaturesName beside this one.
#pragma once

#include <string_view>

#include "search/network/planes.hpp"
#include "search/plimil/features/attack.hpp"

namespace sette::plimil {

inline constexpr std::string_view kFeaturesName = "plimil-1";

// Fifteen planes have a bit for each square. The other six count what a small network could not work out from those.
inline constexpr std::size_t kPlanes = 21;
using Inputs = search::Planes<kPlanes>;

// `Facing` is the survey's.
template <Direction Facing>
class InputWriter {
 public:
  SETTE_INLINE InputWriter(const Position& position, const Survey& survey) : position_(position), survey_(survey) {
    for (std::size_t party = 0; party < other_peg_.size(); ++party) {
      other_peg_[party] = (survey.upright[0][party] & survey.pegs[1]) | (survey.upright[1][party] & survey.pegs[0]);
    }
  }

  SETTE_INLINE void write(Inputs& inputs) const {
    for (const Party party : {Mover, Waiter, Nobody}) {
      inputs[party] = survey_.shows[party].bits();
      inputs[3 + party] = other_peg_[party].bits();
      inputs[6 + party] = survey_.third[party].bits();
    }
    inputs[9] = (survey_.pegs[1] ^ survey_.free[1]).bits();
    inputs[10] = survey_.free[0].bits();
    inputs[11] = survey_.free[1].bits();
    inputs[12] = (survey_.pegs[0] & survey_.upright[0][Unknown]).bits();  // the unknown pegs
    write_player(Mover, inputs);
    write_player(Waiter, inputs);
    inputs[19] = standing();
    inputs[20] = pool_and_jumps();
  }

 private:
  using Gauges = search::Gauges;

  SETTE_INLINE static const Heading& heading_of(Party player, int eighths = 0) {
    return kHeadings[index(turned(Facing, (4 * player) + eighths))];
  }

  // The blocks of one party that would show another's colour on each size of peg.
  [[nodiscard]] SETTE_INLINE ByPeg blocks_of(Party party, Party would_show) const {
    return {survey_.shows[party] & survey_.upright[0][would_show],
            survey_.shows[party] & survey_.upright[1][would_show]};
  }

  SETTE_INLINE void write_player(Party player, Inputs& inputs) const {
    const Attack attack(survey_, player);
    Gauges prospects;
    add_prospects(player, attack, heading_of(player, -2), prospects);
    add_prospects(player, attack, heading_of(player, 2), prospects);
    const Threats threats = add_prospects(player, attack, heading_of(player), prospects);
    inputs[13 + player] = (threats.won | threats.neutralised).bits();
    inputs[15 + player] = prospects.plane();
    inputs[17 + player] = stock(player);
  }

  // A player's captures and steps with one facing. 21 bits.
  SETTE_INLINE Threats add_prospects(Party player, const Attack& attack, const Heading& heading, Gauges& gauges) const {
    const Threats threats = attack.threats(attack.reach(heading).victims(survey_.free));
    gauges.add_up_to<3>(threats.won.count()).add_up_to<3>(threats.neutralised.count());
    gauges.add_up_to<3>(threats.gambled.count()).add_up_to<2>(recruits(player, heading));
    gauges.add<1, 2, 3, 4, 6, 8, 11>(steps(heading, blocks_of(player, player)));
    gauges.add<1, 3, 6>(steps(heading, blocks_of(player, Unknown)));
    return threats;
  }

  [[nodiscard]] SETTE_INLINE int steps(const Heading& heading, const ByPeg& blocks) const {
    int count = 0;
    for (std::size_t way = 0; way < 3; ++way) count += stepped(heading, way, blocks, survey_.free).count();
    return count;
  }

  [[nodiscard]] SETTE_INLINE int jumps(const Heading& heading, const ByPeg& blocks) const {
    int count = 0;
    for (std::size_t way = 0; way < 3; ++way) {
      const Heading::Stride& stride = heading.steps[way];
      const Bitboard between = (survey_.free[0] | survey_.free[1]) & stride.mask;
      const ByPeg halfway{blocks[0].shifted(stride.offset) & between, blocks[1].shifted(stride.offset) & between};
      count += stepped(heading, way, halfway, survey_.free).count();
    }
    return count;
  }

  // Neutral captures in which the neutral block itself comes over to the player.
  [[nodiscard]] SETTE_INLINE int recruits(Party player, const Heading& heading) const {
    const ByPeg blocks = blocks_of(Nobody, player);
    const Bitboard landings = stepped(heading, 9, blocks, survey_.free) | stepped(heading, 10, blocks, survey_.free);
    const Bitboard free = survey_.free[0] | survey_.free[1];
    return (landings & MoveSet::between(heading.lengthways, survey_.shows[other(player)], free)).count();
  }

  // What a player's blocks are made of, wherever they stand. 61 bits.
  [[nodiscard]] SETTE_INLINE std::uint64_t stock(Party player) const {
    const Bitboard own = survey_.shows[player];
    Gauges gauges;
    for (const Party party : {Mover, Waiter, Nobody, Unknown}) {
      gauges.add<1, 2, 3, 5, 7>((own & other_peg_[party]).count())
          .add<1, 2, 3, 5, 7>((own & survey_.third[party]).count());
    }
    const Bitboard proof_against_capture = own & survey_.flipped[0][player] & survey_.flipped[1][player];
    const Bitboard lost_by_capture = own & (survey_.flipped[0][other(player)] | survey_.flipped[1][other(player)]);
    const Bitboard built = player == Mover ? survey_.built_by_mover : ~survey_.built_by_mover;
    gauges.add_up_to<4>((own & other_peg_[player] & survey_.third[player]).count());
    gauges.add_up_to<5>(proof_against_capture.count()).add<1, 2, 3, 4, 6>(lost_by_capture.count());
    gauges.add_up_to<4>((own & ~built).count()).add_up_to<3>((survey_.shows[Nobody] & other_peg_[player]).count());
    return gauges.plane();
  }

  // How near each ending is, and whose secrets the reader knows. 61 bits.
  [[nodiscard]] SETTE_INLINE std::uint64_t standing() const {
    const Rules& rules = position_.rules();
    const int movers = survey_.shows[Mover].count();
    const int waiters = survey_.shows[Waiter].count();
    Gauges gauges;
    gauges.add_up_to<12>(movers - rules.end_count).add_up_to<12>(waiters - rules.end_count);
    gauges.add_up_to<8>(rules.end_count - survey_.shows[Nobody].count()).add_flag(survey_.shows[Nobody].any());
    gauges.add_up_to<8>(movers - waiters).add_up_to<8>(waiters - movers);
    gauges.add_flag(position_.knows_secrets_of(position_.side()))
        .add_flag(position_.knows_secrets_of(opponent(position_.side())));
    gauges.add_flag(position_.passes() > 0).add_flag(index(position_.facing()) % 2 == 0);
    gauges.add<1, 4, 10, 20, 40>(position_.ply()).add<1, 21, 27>(30 - (rules.ply_limit - position_.ply()));
    return gauges.plane();
  }

  // The counters and pegs that the reader has not seen, and each player's jumps. 64 bits.
  [[nodiscard]] SETTE_INLINE std::uint64_t pool_and_jumps() const {
    const Position::Unseen& blue = position_.unseen(Colour::Blue);
    const Position::Unseen& red = position_.unseen(Colour::Red);
    const auto total = static_cast<int>(total_of(blue.counters) + total_of(red.counters));
    Gauges gauges;
    for (const Colour colour : {position_.side(), opponent(position_.side()), Colour::Neutral}) {
      gauges.add_up_to<12>(14 * (blue.counters[index(colour)] + red.counters[index(colour)]) / std::max(total, 1));
    }
    gauges.add<1, 3, 6, 9, 12, 15, 18, 21>(total)
        .add_up_to<4>(blue.pegs[0] + red.pegs[0])
        .add_up_to<4>(blue.pegs[1] + red.pegs[1]);
    add_jumps(Mover, gauges);
    add_jumps(Waiter, gauges);
    return gauges.plane();
  }

  SETTE_INLINE void add_jumps(Party player, Gauges& gauges) const {
    gauges.add<1, 2, 3, 5>(jumps(heading_of(player), blocks_of(player, player)));
    gauges.add<1, 3>(jumps(heading_of(player), blocks_of(player, Unknown)));
  }

  const Position& position_;
  const Survey& survey_;
  ByParty other_peg_;  // what each block would show on the other size of peg
};

SETTE_INLINE Inputs inputs_of(const Position& position, const Survey& survey) {
  Inputs inputs;
  if (survey.facing == Direction::North) {
    InputWriter<Direction::North>(position, survey).write(inputs);
  } else {
    InputWriter<Direction::NorthEast>(position, survey).write(inputs);
  }
  return inputs;
}

}  // namespace sette::plimil
