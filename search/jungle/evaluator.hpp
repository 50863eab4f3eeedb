#pragma once

#include <span>
#include <vector>

#include "search/jungle/afterstate_value.hpp"
#include "search/jungle/turns.hpp"
#include "search/mcts/selection.hpp"

namespace sette::jungle {

// Judges leaves and ranks turns by the value of the position before the next roll, in which that roll's luck has
// no part.
class Appraiser {
 public:
  explicit Appraiser(const search::Judgement& judgement)
      : valuer_(judgement),
        rule_{search::thousandths(judgement.tunables.jungle_exploration),
              1 / static_cast<float>(judgement.tunables.jungle_exploration_base),
              search::thousandths(judgement.tunables.jungle_untried_penalty),
              static_cast<std::uint32_t>(judgement.tunables.jungle_expand_visits)},
        sharpness_(1 / (search::thousandths(judgement.tunables.jungle_temperature) * search::kWinScore)) {}

  [[nodiscard]] const search::PriorRule& selection(bool /*own_turn*/) const { return rule_; }

  template <class Cpu>
  SETTE_INLINE Scores evaluate(const TurnState& state, Random& /*random*/) {
    Position position = state.position();
    if (state.just_rolled()) position.await_roll();
    return worth<Cpu>(position);
  }

  template <class Cpu>
  SETTE_INLINE void rank(const TurnState& state, std::span<const Turn> turns, std::span<float> priors) {
    for (std::size_t i = 0; i < turns.size(); ++i) {
      priors[i] = static_cast<float>(worth<Cpu>(state.after(turns[i]))[state.mover()]);
    }
    search::softmax(priors, sharpness_);
  }

  // With dice on the table, each player in turn does what is best for them until a roll is due again.
  template <class Cpu>
  Scores worth(const Position& position) {
    return Cpu::enter([&] {
      if (position.over()) return search::final_scores<kMostSeats>(position.leaders());
      const std::uint64_t key = position.key();
      if (const Memo& memo = memos_[key & (memos_.size() - 1)]; memo.key == key) return memo.scores;
      const Scores scores = position.roll_due() ? valuer_.value<Cpu>(position) : best_result<Cpu>(position);
      remember({key, scores});
      return scores;
    });
  }

 private:
  struct Memo {
    std::uint64_t key = 0;
    Scores scores{};
  };

  template <class Cpu>
  [[gnu::noinline]] Scores best_result(const Position& position) {
    Scores best{};
    TurnFinder finder;
    finder.find(position, [&](Turn /*turn*/, const Position& result) {
      const Scores scores = worth<Cpu>(result);
      if (scores[position.side] >= best[position.side]) best = scores;
    });
    return best;
  }

  // Many rolls share their results. The table starts small, since most searches in self-play are.
  void remember(const Memo& memo) {
    constexpr std::size_t kMostMemos = 1U << 15;
    if (++remembered_ == memos_.size() && memos_.size() < kMostMemos) memos_.assign(16 * memos_.size(), {});
    memos_[memo.key & (memos_.size() - 1)] = memo;
  }

  Valuer valuer_;
  search::PriorRule rule_;
  float sharpness_;
  std::vector<Memo> memos_ = std::vector<Memo>(128);
  std::size_t remembered_ = 0;
};

}  // namespace sette::jungle
