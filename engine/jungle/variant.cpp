#include "engine/jungle/variant.hpp"

#include "engine/jungle/game.hpp"
#include "engine/jungle/io/fen.hpp"
#include "engine/jungle/io/notation.hpp"

namespace sette::jungle {
namespace {

class JungleVariant final : public Variant {
 public:
  explicit JungleVariant(const Rules& rules) : rules_(std::make_shared<const Rules>(rules)) {}

  [[nodiscard]] std::unique_ptr<Game> start() const override {
    return std::make_unique<JungleGame>(rules_, Position(*rules_));
  }

  [[nodiscard]] std::unique_ptr<Game> from_fen(std::string_view fen) const override {
    return std::make_unique<JungleGame>(rules_, in_context("FEN", [&] { return read_fen(*rules_, fen); }));
  }

  [[nodiscard]] std::string fen_of(const Json& /*sketch*/) const override {
    throw InputError("a position of Jungle is given as a FEN");
  }
  [[nodiscard]] bool has_series() const override { return false; }
  [[nodiscard]] bool has_dice() const override { return true; }
  [[nodiscard]] std::vector<std::string> vocabulary() const override { return write_every_action(*rules_); }
  // In a turn each seat may be asked to rattle, and then each die is used.
  [[nodiscard]] int longest_game() const override {
    return rules_->turn_limit * static_cast<int>(rules_->seats + Roll{}.dice.size());
  }
  [[nodiscard]] const Rules& rules() const { return *rules_; }

 private:
  std::shared_ptr<const Rules> rules_;
};

}  // namespace

std::shared_ptr<const Variant> make_variant(const Definition& definition) {
  return std::make_shared<JungleVariant>(read_rules(definition));
}

const Rules* rules_of(const Variant& variant) {
  const auto* jungle = dynamic_cast<const JungleVariant*>(&variant);
  return jungle != nullptr ? &jungle->rules() : nullptr;
}

}  // namespace sette::jungle
