#include "engine/plimil/variant.hpp"

#include "engine/plimil/game.hpp"
#include "engine/plimil/io/fen.hpp"
#include "engine/plimil/io/notation.hpp"
#include "engine/plimil/io/rules_reader.hpp"
#include "engine/plimil/io/sketch.hpp"
#include "engine/plimil/series.hpp"
#include "engine/plimil/setup.hpp"

namespace sette::plimil {
namespace {

class PlimilVariant final : public Variant {
 public:
  explicit PlimilVariant(const Rules& rules) : rules_(std::make_shared<const Rules>(rules)) {}

  [[nodiscard]] std::unique_ptr<Game> start() const override {
    return std::make_unique<PlimilGame>(rules_, Origin{PublicPosition(*rules_), {}});
  }

  [[nodiscard]] std::unique_ptr<Game> from_fen(std::string_view fen) const override {
    return std::make_unique<PlimilGame>(rules_, in_context("FEN", [&] { return read_fen(*rules_, fen); }));
  }

  [[nodiscard]] std::string fen_of(const Json& sketch) const override { return fen_of_sketch(*rules_, sketch); }
  [[nodiscard]] bool has_series() const override { return plimil::has_series(*rules_); }
  [[nodiscard]] bool has_dice() const override { return false; }
  [[nodiscard]] std::vector<std::string> vocabulary() const override {
    std::vector<std::string> tokens = write_every_move(rules_->pegs);
    for (std::string& part : every_setup_part(*rules_)) tokens.push_back(std::move(part));
    return tokens;
  }
  [[nodiscard]] int longest_game() const override { return (2 * rules_->blocks_a_side()) + rules_->ply_limit; }
  [[nodiscard]] const Rules& rules() const { return *rules_; }

 private:
  std::shared_ptr<const Rules> rules_;
};

}  // namespace

std::shared_ptr<const Variant> make_variant(const Definition& definition) {
  return std::make_shared<PlimilVariant>(read_rules(definition));
}

const Rules* rules_of(const Variant& variant) {
  const auto* plimil = dynamic_cast<const PlimilVariant*>(&variant);
  return plimil != nullptr ? &plimil->rules() : nullptr;
}

}  // namespace sette::plimil
