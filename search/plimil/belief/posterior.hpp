#pragma once

#include <array>

#include "search/plimil/belief/own_secrets.hpp"
#include "search/plimil/belief/secret_odds.hpp"

namespace sette::plimil {

// The belief network's answers at the root, in the forms that a search reads. It is not run again in the tree.
class Posterior {
 public:
  // For a builder whose secrets the searching seat lacks. `trust` is the learned odds' share.
  void add(const SecretOdds& odds, float trust) {
    odds.impute(odds.built_at_random(), imputation_);
    for (const SecretOdds::Item& item : odds.items()) {
      for (std::size_t fact = 0; fact < search::kFactsPerItem; ++fact) add_fact(item, fact, trust);
    }
  }

  void add_own(const SecretOdds& odds, float share) { own_secrets_.set(odds, share); }

  [[nodiscard]] const OwnSecrets& own_secrets() const { return own_secrets_; }
  [[nodiscard]] const Imputation& imputation() const { return imputation_; }

  // What each of the uniform belief's ways weighs. Later in the tree there are fewer ways, since the supply has shrunk.
  [[nodiscard]] SETTE_INLINE const search::FactChances& factors(FactIndex fact) const {
    return factors_[index(fact.id)][fact.fact];
  }

  // The learned odds at the root, mixed with the uniform ones.
  [[nodiscard]] SETTE_INLINE const search::FactChances& trusted_chances(FactIndex fact) const {
    return trusted_chances_[index(fact.id)][fact.fact];
  }

 private:
  void add_fact(const SecretOdds::Item& item, std::size_t fact, float trust) {
    for (std::size_t i = 0; i < search::kFactOptions; ++i) {
      const auto ways = static_cast<float>(item.ways[fact][i]);
      if (ways == 0) continue;
      const float uniform = ways / static_cast<float>(total_of(item.ways[fact]));
      factors_[index(item.id)][fact][i] = item.chances[fact][i] / ways;
      trusted_chances_[index(item.id)][fact][i] = uniform + (trust * (item.chances[fact][i] - uniform));
    }
  }

  Imputation imputation_;
  OwnSecrets own_secrets_;
  std::array<SecretOdds::Chances, kSquares> factors_{};          // by id
  std::array<SecretOdds::Chances, kSquares> trusted_chances_{};  // likewise
};

}  // namespace sette::plimil
