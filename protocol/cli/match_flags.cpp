#include "protocol/cli/match_flags.hpp"

#include <algorithm>
#include <filesystem>

#include "engine/util/error.hpp"
#include "engine/util/text.hpp"
#include "protocol/cli/engine_flags.hpp"
#include "protocol/cli/match/flag_groups.hpp"
#include "protocol/os/environment.hpp"
#include "protocol/referee/variant_description.hpp"
#include "protocol/uci/position_state.hpp"

namespace sette::cli {
namespace {

constexpr const char* kMatchUsage = R"(Usage: sette match [--engine KEY=VALUE...]... [FLAGS]

Plays engines against each other, under a referee that shows each only its own secrets.
Sette takes any seat that no --engine fills.

  sette match --engine cmd=build/sette name=new option.Hash=16 --engine cmd=./old name=old \
              --each tc=2+0.02 --games 2000 --concurrency 2 --sprt elo0=0 elo1=10 --out run.jsonl

Keys of --engine and --each:
  cmd=COMMAND  args=WORDS  dir=FOLDER  name=NAME  option.NAME=VALUE
  tc=[MOVES/]SECONDS[+INCREMENT]  st=SECONDS  nodes=N  depth=N    (with none of these, tc=1+0.01)
  timemargin=MS      by which the time may be overrun (0, or 250 with st)
  startup=SECONDS    to wait for uciok or readyok (10)
  timeout=SECONDS    to wait for a move that has no time limit (60)
  options=FILE       its options, from lines of name = value
  setups=FILE        the set-ups that it is given, in place of its own choice
  restart=on|off     whether each game gets a new process (off)
  ponder=on|off      whether it searches on the opponent's time (off)

fastchess's flags are accepted, with one dash or two. One that has no meaning here says so.
)";

// fastchess's name for the usual rules is `standard`.
NamedVariant variant_named(const Catalogue& catalogue, const std::string& name) {
  if (catalogue.find(name) != nullptr) return catalogue.at(name);
  if (name == "fischerandom") throw InputError("--variant fischerandom has no meaning here: use --setups random");
  return catalogue.at(name == "standard" ? Catalogue().standard().name : name);
}

void choose_variant_and_engines(Flags& flags, match::MatchPlan& plan) {
  const std::string path = flags.text("variant-path").value_or("");
  plan.variant = variant_named(uci::read_catalogue(path), flags.text("variant").value_or(Catalogue().standard().name));
  plan.engines =
      client::read_engine_configs(flags.lists("engine"), flags.words("each"), os::own_program().string(), plan.seats());
  check_variant_was_chosen(flags, plan.variant);
  for (std::string& text : client::overridden_settings(flags.lists("engine"), flags.words("each")))
    flags.warn(std::move(text));
  const std::vector<wire::SetOption> options =
      referee::options_to_play(plan.variant, path.empty() ? "" : std::filesystem::absolute(path).string());
  for (client::EngineConfig& config : plan.engines)
    config.options.insert(config.options.begin(), options.begin(), options.end());
}

void choose_format(const Flags& flags, match::MatchPlan& plan) {
  constexpr std::array<std::string_view, 2> kTournaments{"roundrobin", "gauntlet"};
  const std::string tournament = flags.text("tournament").value_or("roundrobin");
  plan.tournament =
      static_cast<match::Tournament>(in_context("--tournament", [&] { return read_choice(tournament, kTournaments); }));
  plan.series = static_cast<unsigned>(flags.number("series", 1, 1000).value_or(1));
  if (plan.series > 1 && !plan.variant.rules->has_series()) {
    throw InputError("--series: variant " + quote(plan.variant.name) +
                     " has none: it needs a board on which a quarter turn maps the pegs onto themselves and the zones "
                     "onto fixed pegs");
  }
  if (flags.has("sprt")) plan.sprt = match::read_sprt(flags.words("sprt"));
  if (plan.sprt && plan.engines.size() != 2) throw InputError("--sprt compares two engines, not more");

  const auto games = flags.number("games", 1, referee::kMaxGames);
  const auto rounds = flags.number("rounds", 1, referee::kMaxGames);
  const std::int64_t per_round = std::int64_t{plan.seats()} * plan.series;
  const std::int64_t usual = ((plan.sprt ? 100'000 : 100) + per_round - 1) / per_round * per_round;
  plan.games_per_lineup =
      static_cast<std::uint64_t>(rounds ? *rounds * games.value_or(per_round) : games.value_or(usual));
}

}  // namespace

Flags match_flags() {
  Flags flags(kMatchUsage);
  flags.add_list("engine", "KEY=VALUE...", "one engine")
      .add_list("each", "KEY=VALUE...", "settings for every engine")
      .add_value("games", "N", "games for each set of engines (100, or 100000 with --sprt)")
      .add_value("rounds", "N", "instead, this many times --games, which is then one for each seat if not given")
      .add_value("concurrency", "N", "games at a time (1)")
      .add_value("tournament", "KIND", "roundrobin, or gauntlet: the first engine against the others")
      .add_value("variant", "NAME", "the variant to play (plimil)")
      .add_value("variant-path", "FILE", "an INI file of more variants")
      .add_value("series", "N", "play runs of N games, between which the board turns")
      .add_value("seed", "N", "repeat a node-limited match exactly")
      .add_list("sprt", "KEY=VALUE...",
                "stop early: elo0= and elo1= in normalised Elo or with model=logistic, alpha= and beta= (0.05)")
      .add_switch("json", "print the result as JSON");
  add_opening_flags(flags);
  add_adjudication_flags(flags);
  add_file_flags(flags);
  add_fastchess_flags(flags);
  return flags;
}

match::MatchPlan read_match_plan(Flags& flags) {
  match::MatchPlan plan;
  refuse_foreign_flags(flags);
  choose_variant_and_engines(flags, plan);
  choose_format(flags, plan);
  read_opening_flags(flags, plan);
  read_adjudication_flags(flags, plan);
  plan.seed = flags.number("seed", 0, INT64_MAX);
  plan.concurrency = static_cast<int>(flags.number("concurrency", 1, 1024).value_or(1));
  read_file_flags(flags, plan);
  read_fastchess_flags(flags, plan);
  return plan;
}

}  // namespace sette::cli
