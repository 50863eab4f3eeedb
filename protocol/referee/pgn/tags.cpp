#include "protocol/referee/pgn/tags.hpp"

#include <algorithm>
#include <array>
#include <set>

#include "engine/util/json.hpp"
#include "engine/util/text.hpp"
#include "protocol/referee/pgn/lexer.hpp"
#include "protocol/referee/variant_description.hpp"
#include "protocol/wire/format.hpp"

namespace sette::pgn {
namespace {

constexpr std::string_view kUnknown = "?";

std::string numbered(std::string_view name, std::size_t index) { return wire::formatted("{}{}", name, index + 1); }

// White and Black are what rating programs look for, and what the protocol's wtime and btime stand for.
std::string player_tag(Seat seat, std::size_t seats) {
  return seats == 2 ? std::array{"White", "Black"}.at(seat) : numbered("Player", seat);
}

std::string forfeit_tag(std::size_t index) { return index == 0 ? "Forfeit" : numbered("Forfeit", index); }

auto find_tag(referee::Tags& tags, std::string_view name) {
  return std::ranges::find_if(tags, [&](const auto& tag) { return same_word(tag.first, name); });
}

// Removes the tag. Nothing if it is missing or unknown.
std::optional<std::string> take_tag(referee::Tags& tags, std::string_view name) {
  const auto found = find_tag(tags, name);
  if (found == tags.end()) return std::nullopt;
  const std::string value = found->second;
  tags.erase(found);
  return value == kUnknown || trimmed(value).empty() ? std::nullopt : std::optional(value);
}

template <class Read>
void read_tag(referee::Tags& tags, const std::string& name, const Read& read) {
  if (const std::optional<std::string> value = take_tag(tags, name)) in_context("tag " + name, [&] { read(*value); });
}

std::string write_definition(const NamedVariant& variant) {
  std::vector<std::string> items;
  for (const auto& [key, value] : variant.definition.values()) items.push_back(wire::formatted("{} = {}", key, value));
  return join(items, "; ");
}

NamedVariant take_variant(referee::Tags& tags, NamedVariant variant) {
  const std::string name = take_tag(tags, "Variant").value_or(variant.name);
  if (const std::optional<std::string> keys = take_tag(tags, "VariantDefinition")) {
    return in_context("tag VariantDefinition",
                      [&] { return Catalogue('[' + name + "]\n" + replaced(*keys, ";", "\n")).at(name); });
  }
  if (same_word(name, variant.name) && Catalogue().find(name) == nullptr) return variant;
  return in_context("tag Variant", [&] { return Catalogue().at(name); });
}

std::vector<std::string> take_players(referee::Tags& tags, std::size_t seats) {
  std::vector<std::string> players;
  for (Seat seat = 0; seat < seats; ++seat) {
    std::optional<std::string> name = take_tag(tags, numbered("Player", seat));
    if (seats == 2 && !name) name = take_tag(tags, player_tag(seat, seats));
    if (seats == 2 && !name) name = take_tag(tags, std::array{"Blue", "Red"}.at(seat));
    players.push_back(name.value_or(numbered("Player ", seat)));
    while (std::ranges::count(players, players.back()) > 1) players.back() += wire::formatted(" ({})", seat + 1);
  }
  return players;
}

referee::Forfeit read_forfeit(std::string_view text, std::size_t seats) {
  const std::size_t space = text.find(' ');
  const std::size_t colon = text.find(':');
  if (colon == std::string_view::npos || space > colon)
    throw InputError(quote(text) + " is not of the form PLAYER FAULT: DETAIL");
  const std::int64_t player = read_number(text.substr(0, space), 1, static_cast<std::int64_t>(seats));
  return {static_cast<Seat>(player - 1), std::string(text.substr(space + 1, colon - space - 1)),
          std::string(trimmed(text.substr(colon + 1)))};
}

// Only the games of one match can make a pair, so without that tag a Round is just a label.
void take_place_in_match(referee::Tags& tags, Header& header, std::uint64_t place) {
  referee::GameRecord& record = header.record;
  record.number = record.pair = place;
  Json identity{{"variant", referee::describe_variant(header.variant)}};
  read_tag(tags, "Match", [&](const std::string& id) {
    identity["id"] = id;
    read_tag(tags, "FirstEngine", [&](const std::string& name) { identity["engines"].push_back({{"name", name}}); });
  });
  if (identity.contains("id")) {
    read_tag(tags, "Round", [&](const auto& value) { record.pair = read_number(value, 1, referee::kMaxGames); });
    read_tag(tags, "GameNumber", [&](const auto& value) { record.number = read_number(value, 1, referee::kMaxGames); });
  }
  record.match = dump_json(identity);
}

void put_place_in_match(referee::Tags& tags, const referee::GameRecord& record, const Json& identity) {
  tags.emplace_back("Match", referee::match_id(record.match));
  tags.emplace_back("GameNumber", std::to_string(record.number));
  const Json::json_pointer first("/engines/0/name");
  if (identity.contains(first) && identity.at(first).is_string()) tags.emplace_back("FirstEngine", identity.at(first));
}

// Whether the tag would be read back as one of the fields for which a record may have written none.
bool is_field_tag(std::string_view name, std::size_t seats) {
  std::vector<std::string> fields{"VariantDefinition", "FEN", "SetUp", "Opening", "Termination", "Match"};
  for (Seat seat = 0; seat < seats; ++seat) fields.insert(fields.end(), {numbered("Player", seat), forfeit_tag(seat)});
  return std::ranges::any_of(fields, [&](const std::string& field) { return same_word(field, name); });
}

// The record's own fields win over a tag of the same name, such as a White that a Player1 overrode.
void put_kept_tags(referee::Tags& tags, const referee::Tags& kept, std::size_t seats) {
  for (const auto& [name, value] : kept) {
    if (name.empty() || name.find_first_of(kEndsOfTagName) != std::string::npos)
      throw InputError("PGN cannot have a tag named " + quote(name));
    if (find_tag(tags, name) == tags.end() && !is_field_tag(name, seats)) tags.emplace_back(name, value);
  }
}

}  // namespace

std::string write_result(Leaders leaders, std::size_t seats) {
  if (leaders.size() == 0) return "*";
  const std::string share = leaders.size() == 1 ? "1" : wire::formatted("1/{}", leaders.size());
  std::vector<std::string> shares(seats);
  for (Seat seat = 0; seat < seats; ++seat) shares[seat] = leaders.has(seat) ? share : "0";
  return join(shares, "-");
}

Leaders read_result(std::string_view text, std::size_t seats) {
  const std::string plain = replaced(text, "½", "1/2");
  const std::vector<std::string_view> shares = split(plain, '-');
  Leaders leaders;
  for (Seat seat = 0; seat < seats && shares.size() == seats; ++seat) leaders.add(seat, shares[seat] != "0");
  if (write_result(leaders, seats) != plain)
    throw InputError(wire::formatted("{} is not a result for {} players", quote(text), seats));
  return leaders;
}

referee::Tags write_tags(const referee::GameRecord& record, const NamedVariant& variant) {
  referee::Tags others = record.tags;
  referee::Tags tags;
  const Json identity = parse_own_json(record.match);
  const bool in_match = identity.contains("seed") || identity.contains("id");
  for (const char* name : {"Event", "Site", "Date"}) {
    if (const std::optional<std::string> value = take_tag(others, name)) tags.emplace_back(name, *value);
  }
  if (const auto round = in_match ? std::to_string(record.pair) : take_tag(others, "Round"))
    tags.emplace_back("Round", *round);
  const std::size_t seats = record.players.size();
  for (Seat seat = 0; seat < seats; ++seat) tags.emplace_back(player_tag(seat, seats), record.players[seat]);
  tags.emplace_back("Result", write_result(record.leaders, seats));
  tags.emplace_back("Variant", variant.name);
  if (!referee::is_built_in(variant)) tags.emplace_back("VariantDefinition", write_definition(variant));
  if (record.fen) tags.insert(tags.end(), {{"SetUp", "1"}, {"FEN", *record.fen}});
  if (record.opening) tags.emplace_back("Opening", *record.opening);
  if (record.finished()) tags.emplace_back("Termination", record.ending);
  for (std::size_t i = 0; i < record.forfeits.size(); ++i) {
    const auto& [seat, fault, detail] = record.forfeits[i];
    tags.emplace_back(forfeit_tag(i), wire::formatted("{} {}: {}", seat + 1, fault, detail));
  }
  if (in_match) put_place_in_match(tags, record, identity);
  put_kept_tags(tags, others, seats);
  return tags;
}

Header read_tags(referee::Tags tags, const NamedVariant& variant, std::uint64_t place) {
  std::set<std::string> names;
  for (const auto& [name, value] : tags) {
    if (!names.insert(lower(name)).second) throw InputError("tag " + quote(name) + " is given twice");
  }
  Header header{take_variant(tags, variant), {}};
  referee::GameRecord& record = header.record;
  const std::size_t seats = header.variant.rules->start()->seats();
  record.players = take_players(tags, seats);
  read_tag(tags, "Result", [&](const std::string& text) { record.leaders = read_result(text, seats); });
  read_tag(tags, "FEN", [&](const std::string& fen) { record.fen = header.variant.rules->from_fen(fen)->fen({}); });
  take_tag(tags, "SetUp");
  record.opening = take_tag(tags, "Opening");
  record.ending = lower(take_tag(tags, "Termination").value_or(""));
  for (std::size_t i = 0; i < seats; ++i)
    read_tag(tags, forfeit_tag(i), [&](const auto& text) { record.forfeits.push_back(read_forfeit(text, seats)); });
  take_place_in_match(tags, header, place);
  record.tags = std::move(tags);
  return header;
}

}  // namespace sette::pgn
