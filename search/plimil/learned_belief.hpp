// A belief that is tilted from the uniform one towards what strong players build and do.
#pragma once

#include <concepts>
#include <optional>
#include <span>

#include "engine/plimil/belief.hpp"
#include "search/network/forward.hpp"
#include "search/plimil/features/belief_features.hpp"
#include "search/util/portable_math.hpp"

namespace sette::plimil {

struct Guesser {
  const search::Network* network = nullptr;
  float trust = 0;  // the learned odds' share; the rest are the uniform ones

  // What is possible stays possible, so a proof holds against any set-up.
  template <std::size_t N>
  [[nodiscard]] SETTE_INLINE Weights<N> tilt(const Weights<N>& uniform, const GuessDescriber& describer) const {
    constexpr float kTotal = 120;  // four draws of this many ways still fit in a comb
    std::array<float, N> learned;
    float learned_total = 0;
    for (std::size_t i = 0; i < N; ++i) {
      learned[i] =
          static_cast<float>(uniform[i]) * search::rough_exp(search::guess_logit(*network, describer.describe(i)));
      learned_total += learned[i];
    }
    const float learned_scale = kTotal * trust / learned_total;
    const float uniform_scale = kTotal * (1 - trust) / static_cast<float>(total_of(uniform));
    Weights<N> weights;
    for (std::size_t i = 0; i < N; ++i) {
      const float share = (learned[i] * learned_scale) + (static_cast<float>(uniform[i]) * uniform_scale);
      weights[i] = static_cast<std::uint8_t>(static_cast<int>(share) + static_cast<int>(uniform[i] > 0));
    }
    return weights;
  }
};

// A position whose unknown facts are drawn by a guesser's odds.
class GuessedPosition {
 public:
  using Move = plimil::Move;
  static constexpr std::size_t kSeats = Position::kSeats;
  static constexpr std::size_t kMostMoves = Position::kMostMoves;
  static constexpr int kRepetitions = Position::kRepetitions;

  GuessedPosition(const Position& position, const Origins& origins, const Guesser& guesser)
      : position_(position), origins_(origins), guesser_(guesser) {}

  [[nodiscard]] const Position& position() const { return position_; }
  [[nodiscard]] SETTE_INLINE Seat mover() const { return position_.mover(); }
  [[nodiscard]] SETTE_INLINE bool over() const { return position_.over(); }
  [[nodiscard]] SETTE_INLINE Leaders leaders() const { return position_.leaders(); }
  [[nodiscard]] SETTE_INLINE std::uint64_t key() const { return position_.key(); }
  [[nodiscard]] SETTE_INLINE std::size_t list_moves(std::span<Move, kMostMoves> list) const {
    return position_.list_moves(list);
  }

  // Listing the outcomes gives their exact uniform odds, as `query odds` does.
  template <Chance Source>
  SETTE_INLINE Outcome play(Move move, Source& source) {
    const Position before = position_;
    Outcome outcome{};
    if constexpr (std::same_as<Source, EveryDraw>) {
      outcome = position_.play(move, source);
    } else {
      Tilted<Source> tilted{source, before, *this, move};
      outcome = position_.play(move, tilted);
    }
    origins_.follow(move, before.occupied(), position_.occupied());
    return outcome;
  }

 private:
  template <class Source>
  struct Tilted {
    Source& source;
    const Position& before;
    const GuessedPosition& owner;
    Move move;

    template <std::size_t N>
    SETTE_INLINE unsigned draw(const Weights<N>& weights, const Question& question) {
      if (owner.guesser_.trust == 0) return source.draw(weights);
      return source.draw(owner.guesser_.tilt(weights, GuessDescriber(before, owner.origins_, move, question)));
    }
  };

  Position position_;
  Origins origins_;
  Guesser guesser_;
};

// It is made of a Belief and a network, and so holds no more secrets than they do.
class Hunch {
 public:
  using State = GuessedPosition;

  Hunch(const Belief& belief, const Guesser& guesser)
      : belief_(belief), state_(belief.state(), Origins::in(belief), guesser) {}

  [[nodiscard]] const State& state() const { return state_; }
  [[nodiscard]] std::span<const std::uint64_t> keys() const { return belief_.keys(); }
  [[nodiscard]] std::optional<std::span<const Step<Move>>> steps_since(const Hunch& older) const {
    return belief_.steps_since(older.belief_);
  }

 private:
  Belief belief_;
  State state_;
};

}  // namespace sette::plimil
