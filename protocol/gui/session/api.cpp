#include "protocol/gui/session/api.hpp"

#include <algorithm>

#include "engine/util/json.hpp"
#include "engine/util/text.hpp"
#include "protocol/gui/session/review.hpp"
#include "protocol/gui/session/view.hpp"
#include "protocol/os/files.hpp"

namespace sette::gui {
namespace {

std::string text(const Json& request, const char* key) { return field<std::string>(request, key); }

Seat seat_in(const Json& request, const Table& table) {
  return number_field<Seat>(request, "seat", 0, table.game().seats() - 1);
}

// A variant by name, or the one that the page has the text of.
NamedVariant variant_in(const Services& services, const Json& request) {
  const auto file = optional_field<std::string>(request, "variant_text");
  return (file ? Catalogue(*file) : services.catalogue).at(text(request, "variant"));
}

Script start_in(const Services& services, const Json& request) {
  Script script{variant_in(services, request), {optional_field<std::string>(request, "fen"), {}}};
  if (request.contains("sketch")) script.position.fen = script.variant.rules->fen_of(request["sketch"]);
  if (script.position.fen) script.position.fen = script.replay()->fen({});
  return script;
}

// The visible game up to the ply asked for.
struct Excerpt {
  Script script;
  std::filesystem::path variant_file;
};

Excerpt excerpt_in(const Services& services, const Json& request, std::size_t least = 0) {
  return services.host.read(text(request, "game"), [&](const Table& table, const Drawer& drawer) {
    const Script all = table.visible();
    return Excerpt{all.first(number_field(request, "ply", least, all.size())), drawer.variant_file()};
  });
}

template <class Work>
Json change(const Services& services, const Json& request, const Work& work) {
  services.host.change(text(request, "game"), work);
  return services.host.state();
}

Json begin(const Services& services, Sitting sitting) {
  services.host.begin(std::move(sitting));
  return services.host.state();
}

Json lobby(const Services& services, const Json& /*request*/) {
  Json json{{"engines", services.roster.view()}};
  for (const std::string& name : services.catalogue.names())
    json["variants"].push_back(view_variant(services.catalogue.at(name)));
  return json;
}

Json games(const Services& services, const Json& /*request*/) { return services.shelf.titles(); }

Json state(const Services& services, const Json& request) {
  return services.host.state(optional_field<std::int64_t>(request, "known"));
}

// A position that belongs to no game: a lesson's, or one that is being drawn.
Json sandbox(const Services& services, const Json& request) {
  Script script = start_in(services, request);
  if (request.contains("moves")) script.position.moves = field<std::vector<std::string>>(request, "moves");
  return {{"variant", view_variant(script.variant)}, {"position", view_position(script)}};
}

Json new_game(const Services& services, const Json& request) {
  return begin(services, new_sitting(start_in(services, request), read_terms(field<Json>(request, "terms"))));
}

Json next_game(const Services& services, const Json& request) {
  const auto sequel = [](const Table& table, const Drawer&) { return next_in_series(table); };
  return begin(services, services.host.read(text(request, "game"), sequel));
}

Json open_text(const Services& services, const Json& request) {
  const std::string given = text(request, "text");
  if (trimmed(given).starts_with('{')) return begin(services, open_record(given));
  const Script script = read_script(variant_in(services, request), given);
  Terms terms;
  for (Seat seat = 0; seat < script.variant.rules->start()->seats(); ++seat)
    terms.players.emplace_back().name = std::string("Player ").append(std::to_string(seat + 1));
  Sitting sitting = new_sitting(script, terms);
  for (const std::string& token : script.position.moves) sitting.record.moves.emplace_back().token = token;
  return begin(services, std::move(sitting));
}

Json resume(const Services& services, const Json& request) {
  services.host.resume(text(request, "game"));
  return services.host.state();
}

Json discard(const Services& services, const Json& request) {
  services.host.discard(text(request, "game"));
  return services.host.state();
}

Json move(const Services& services, const Json& request) {
  return change(services, request, [&](Table& table) {
    if (field<std::size_t>(request, "ply") != table.sitting().script().size())
      throw InputError("the game has moved on");
    table.enter(text(request, "token"));
  });
}

Json correct(const Services& services, const Json& request) {
  return change(services, request,
                [&](Table& table) { table.correct(field<std::size_t>(request, "ply"), text(request, "token")); });
}

template <void (Table::*Act)()>
Json act(const Services& services, const Json& request) {
  return change(services, request, std::mem_fn(Act));
}

Json pause(const Services& services, const Json& request) {
  return change(services, request, [&](Table& table) { table.pause(field<bool>(request, "paused")); });
}

Json replace_engine(const Services& services, const Json& request) {
  return change(services, request, [&](Table& table) {
    const Player player = read_player(field<Json>(request, "player"));
    services.roster.check(player, table.sitting().variant);
    table.replace_engine(seat_in(request, table), player);
  });
}

Json position(const Services& services, const Json& request) {
  return view_position(excerpt_in(services, request).script);
}

Json record(const Services& services, const Json& request) {
  return services.host.read(text(request, "game"),
                            [](const Table& table, const Drawer&) { return view_record(table); });
}

Json engine_log(const Services& services, const Json& request) {
  constexpr std::uintmax_t kMostBytes = 1 << 20;
  return services.host.read(text(request, "game"), [&](const Table& table, const Drawer& drawer) {
    if (table.keeps_secrets()) throw InputError("it holds secrets until the game is over");
    const std::filesystem::path file = drawer.log_file(seat_in(request, table));
    return std::filesystem::exists(file) ? read_file(file, kMostBytes) : "";
  });
}

Json random_choice(const Services& services, const Json& request) {
  const std::unique_ptr<Game> game = excerpt_in(services, request).script.replay();
  if (game->phase() == Phase::Over) throw InputError("the game is over");
  Random random(fresh_seed());
  return game->random_choice(random);
}

Json spelling(const Services& services, const Json& request) {
  return excerpt_in(services, request).script.replay()->spelling(text(request, "token"));
}

// The screen may have been handed over during a search, and its result rests on the last viewer's secrets.
void check_still_visible(const Services& services, const Json& request, const Script& searched) {
  if (excerpt_in(services, request).script.position != searched.position) throw InputError("the game has moved on");
}

Json analyse(const Services& services, const Json& request) {
  const auto [script, variant_file] = excerpt_in(services, request);
  wire::Go go;
  go.move_time = number_field<std::int64_t>(request, "milliseconds", 1, 3000);
  Json lines = Json::array();
  for (const auto& line : services.analyst.analyse(script, variant_file, go, number_field(request, "lines", 1, 8))) {
    lines.push_back({{"chance", chance_of(line)}, {"depth", line.thought.depth.value_or(0)}, {"moves", line.moves}});
  }
  check_still_visible(services, request, script);
  return lines;
}

Json review(const Services& services, const Json& request) {
  const auto [script, variant_file] = excerpt_in(services, request, 1);
  Json verdict = review_last_token(script, variant_file, services.analyst);
  check_still_visible(services, request, script);
  return verdict;
}

Json setup_names(const Services& services, const Json& /*request*/) { return services.setups.names(); }

Json load_setup(const Services& services, const Json& request) { return services.setups.find(text(request, "name")); }

Json save_setup(const Services& services, const Json& request) {
  const std::unique_ptr<Game> game = excerpt_in(services, request).script.replay();
  if (game->phase() != Phase::SetUp) throw InputError("no set-up is due");
  services.setups.save(text(request, "name"), game->mover(), game->spelling(text(request, "token")));
  return services.setups.names();
}

Json forget_setup(const Services& services, const Json& request) {
  services.setups.forget(text(request, "name"));
  return services.setups.names();
}

struct Route {
  std::string_view name;
  Json (*answer)(const Services&, const Json&);
};

constexpr std::array kRoutes{
    Route{"lobby", lobby},
    Route{"games", games},
    Route{"state", state},
    Route{"sandbox", sandbox},
    Route{"new", new_game},
    Route{"next", next_game},
    Route{"open", open_text},
    Route{"resume", resume},
    Route{"discard", discard},
    Route{"move", move},
    Route{"correct", correct},
    Route{"take-back", act<&Table::take_back>},
    Route{"resign", act<&Table::resign>},
    Route{"take-screen", act<&Table::take_screen>},
    Route{"pause", pause},
    Route{"replace-engine", replace_engine},
    Route{"position", position},
    Route{"record", record},
    Route{"engine-log", engine_log},
    Route{"random", random_choice},
    Route{"spelling", spelling},
    Route{"analyse", analyse},
    Route{"review", review},
    Route{"setup-names", setup_names},
    Route{"load-setup", load_setup},
    Route{"save-setup", save_setup},
    Route{"forget-setup", forget_setup},
};

}  // namespace

Json answer_request(const Services& services, std::string_view name, const Json& request) {
  const auto* route = std::ranges::find(kRoutes, name, &Route::name);
  if (route == kRoutes.end()) throw InputError("unknown request " + quote(name));
  if (!request.is_object()) throw InputError("the request is not a JSON object");
  return route->answer(services, request);
}

}  // namespace sette::gui
