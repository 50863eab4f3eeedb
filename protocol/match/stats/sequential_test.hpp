#pragma once

#include <cstddef>
#include <cstdint>
#include <map>

#include "protocol/match/stats/sprt.hpp"

namespace sette::match {

struct TestState {
  Sprt sprt;
  Pentanomial counts{};
  double llr = 0;
  Verdict verdict = Verdict::Open;

  static TestState at(const Sprt& sprt, const Pentanomial& counts) {
    const double llr = sprt.llr(counts);
    return {sprt, counts, llr, sprt.verdict(llr)};
  }
};

// Takes pairs in the order of the schedule, however they finish, so that short games are not favoured and the
// verdict does not depend on the concurrency. The first verdict stands.
class SequentialTest {
 public:
  explicit SequentialTest(const Sprt& sprt) : state_{sprt} {}

  [[nodiscard]] const TestState& state() const { return state_; }

  void add(std::uint64_t pair, std::size_t place) {
    if (state_.verdict == Verdict::Open) early_[pair] = place;
    while (state_.verdict == Verdict::Open) {
      const auto next = early_.extract(pairs_in(state_.counts) + 1);
      if (next.empty()) return;
      ++state_.counts.at(next.mapped());
      state_ = TestState::at(state_.sprt, state_.counts);
    }
  }

 private:
  TestState state_;
  std::map<std::uint64_t, std::size_t> early_;
};

}  // namespace sette::match
