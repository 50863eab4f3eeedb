// Variant files. Whatever is accepted must be playable.
#include "engine/variants/catalogue.hpp"
#include "tests/fuzz/fuzz.hpp"

namespace sette::fuzz {

void try_input(std::string_view input) {
  constexpr int kTokens = 30;
  std::optional<Catalogue> catalogue;
  if (!accepts([&] { catalogue.emplace(input); }) || !catalogue) return;
  const NamedVariant& variant = catalogue->at(catalogue->names().back());
  const Catalogue written(write_variant(variant));
  require(written.at(variant.name).definition == variant.definition, "a variant reads back as it was written");
  const std::unique_ptr<Game> game = variant.rules->start();
  Random random(1);
  for (int i = 0; i < kTokens && game->phase() != Phase::Over; ++i) game->play(game->random_choice(random));
  require(variant.rules->from_fen(game->fen({}))->fen({}) == game->fen({}), "its FEN reads back");
}

}  // namespace sette::fuzz
