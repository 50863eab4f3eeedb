#include "engine/games.hpp"

#include <algorithm>
#include <array>

#include "engine/jungle/variant.hpp"
#include "engine/plimil/variant.hpp"

namespace sette {
namespace {

struct GameRow {
  std::string_view name;
  std::shared_ptr<const Variant> (*make)(const Definition&);
};

constexpr std::array kGames{
    GameRow{plimil::kGameName, plimil::make_variant},
    GameRow{jungle::kGameName, jungle::make_variant},
};

}  // namespace

std::shared_ptr<const Variant> make_variant(const Definition& definition) {
  std::array<std::string_view, kGames.size()> names;
  std::ranges::transform(kGames, names.begin(), &GameRow::name);
  return kGames[definition.choice("game", names)].make(definition);
}

}  // namespace sette
