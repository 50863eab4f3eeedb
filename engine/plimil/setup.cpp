#include "engine/plimil/setup.hpp"

#include "engine/error.hpp"
#include "engine/plimil/names.hpp"
#include "engine/text.hpp"

namespace sette::plimil {
namespace {

// Which of the builder's fillings belongs to a start square.
std::size_t place_of(Square square, Bitboard starts) {
  return static_cast<std::size_t>((starts & Bitboard(Bitboard(square).bits() - 1)).count());
}

Secrets::Filling read_filling(const Entry& entry) {
  const std::optional<Peg> peg = peg_from(entry.letters[0]);
  if (!peg) throw InputError("its peg is neither s nor l");
  Secrets::Filling filling{.peg = *peg};
  for (const Slot slot : kSlots) {
    const std::optional<Colour> counter = colour_from(entry.letters[1 + index(slot)]);
    if (!counter) throw InputError("its counters are not three of B, R and N");
    filling.counters[index(slot)] = *counter;
  }
  return filling;
}

Secrets::Filling read_legal_filling(const Position& position, const Entry& entry) {
  const Rules& rules = position.rules();
  const Colour builder = position.side();
  if (!rules.start(builder).has(entry.square)) throw InputError(name_of(builder) + " does not start there");
  const Secrets::Filling filling = read_filling(entry);
  if (!rules.zone(builder).has(entry.square) && filling.peg != position.peg(entry.square)) {
    throw InputError("its fixed peg is " + name_of(position.peg(entry.square)));
  }
  const Colour shown = filling.counters[index(rules.window(filling.peg))];
  if (shown != builder) throw InputError("it shows " + name_of(shown) + ", not " + name_of(builder));
  return filling;
}

}  // namespace

std::optional<Secrets> read_setup(const PublicPosition& before, std::string_view token) {
  if (token == kHiddenSetup) return std::nullopt;
  const Position& position = before.position();
  const Bitboard starts = position.rules().start(position.side());
  Secrets secrets;
  Bitboard missing = starts;
  for (const Entry& entry : read_entries(token)) {
    const Secrets::Filling filling =
        in_context("the block on " + name_of(entry.square), [&] { return read_legal_filling(position, entry); });
    secrets.fillings.at(place_of(entry.square, starts)) = filling;
    missing ^= Bitboard(entry.square);
  }
  if (missing.any()) throw InputError("the block on " + name_of(missing.first()) + " is missing");
  informed(before.after_setup().position(), position.side(), secrets);  // checks the supplies
  return secrets;
}

std::string write_setup(const PublicPosition& before, const std::optional<Secrets>& secrets) {
  if (!secrets) return std::string(kHiddenSetup);
  const Bitboard starts = before.position().rules().start(before.position().side());
  std::vector<std::string> entries;
  for (const Square square : in_name_order(starts)) {
    const Secrets::Filling& filling = secrets->fillings.at(place_of(square, starts));
    std::string& entry = entries.emplace_back(name_of(square) + '=' + letter_of(filling.peg));
    for (const Colour counter : filling.counters) entry += letter_of(counter);
  }
  return join(entries, ",");
}

std::string random_setup(const PublicPosition& before, Random& random) {
  const Colour builder = before.position().side();
  Position position = before.after_setup().position();
  position.deal(builder, random);
  return write_setup(before, secrets_of(position, builder));
}

}  // namespace sette::plimil
