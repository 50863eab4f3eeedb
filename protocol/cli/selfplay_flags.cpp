#include "protocol/cli/selfplay_flags.hpp"

#include "engine/util/error.hpp"
#include "engine/util/text.hpp"
#include "protocol/cli/engine_flags.hpp"
#include "protocol/os/environment.hpp"
#include "protocol/os/memory.hpp"
#include "protocol/os/standard_streams.hpp"
#include "search/network/registry.hpp"

namespace sette::cli {
namespace {

constexpr const char* kSelfplayUsage = R"(Usage: sette selfplay --out FILE [FLAGS]

Plays training games on all cores, and appends them to FILE until it holds --games of them.
After an interruption of any kind, the same command goes on where it stopped.
)";

void set_options(const Flags& flags, const std::string& flag, uci::Engine& engine) {
  for (const std::string& setting : flags.words(flag)) {
    const std::optional<KeyValue> pair = split_key_value(setting);
    if (!pair) throw InputError("--" + flag + ": " + quote(setting) + " is not NAME=VALUE");
    engine.options.set(pair->key, std::string(pair->value));
  }
}

void apply_options(const Flags& flags, uci::Engine& engine) {
  apply_engine_flags(flags, engine);
  if (const auto path = flags.text("variant-path")) engine.position.load_variants(*path);
  if (const auto name = flags.text("variant")) engine.position.choose_variant(*name);
  set_options(flags, "option", engine);
}

std::optional<training::FixedOpponent> read_opponent(const Flags& flags, const training::SelfPlayPlan& plan) {
  const std::optional<std::string> network = flags.text("opponent");
  if (!network) {
    for (const std::string flag : {"opponent-nodes", "opponent-option"}) {
      if (flags.has(flag)) throw InputError("--" + flag + " needs --opponent");
    }
    return std::nullopt;
  }
  uci::Engine engine(os::write_line);
  search::Settings& settings = engine.player.settings();
  settings.cpu = plan.cpu;
  in_context("--opponent", [&] { engine.options.set("EvalFile", *network); });
  set_options(flags, "opponent-option", engine);
  const search::SharedNetwork& given = settings.eval.network;
  if (given && search::network_for(*plan.variant.rules->start()->view(0), given) != given)
    throw InputError("--opponent: the network was not trained for " + quote(plan.variant.name) +
                     ", so the built-in one would play");
  return training::FixedOpponent{settings, flags.number("opponent-nodes", 1, 60'000).value_or(plan.nodes)};
}

}  // namespace

Flags selfplay_flags() {
  Flags flags(kSelfplayUsage);
  flags.add_value("out", "FILE", "the file of games")
      .add_value("games", "N", "the number that it should hold (1000)")
      .add_value("nodes", "N", "simulations for each move (200 in Plimil, 4 in Jungle)")
      .add_value("threads", "N", "games at a time (one for each core)")
      .add_value("variant", "NAME", "the variant to play (plimil)")
      .add_value("variant-path", "FILE", "an INI file of more variants")
      .add_value("random-setups", "PERCENT", "how many set-ups are dealt at random (25)")
      .add_value("dealt-games", "PERCENT", "how many more games have every set-up dealt at random (0)")
      .add_value("random-openings", "PERCENT", "how many games start with up to 8 random moves (0)")
      .add_value("short-searches", "PERCENT", "how many moves get an eighth of the nodes (0)")
      .add_value("series", "PERCENT", "how many games the next of their series follows (25)")
      .add_switch("best-moves", "play the best move with no noise, as in a match")
      .add_value("seed", "N", "repeat a run on one thread exactly")
      .add_list("option", "NAME=VALUE...", "engine options, such as EvalFile=FILE or Evaluator=material")
      .add_value("opponent", "NETWORK", "play against this network, which has every seat but one")
      .add_value("opponent-nodes", "N", "its simulations for each move (those of --nodes)")
      .add_list("opponent-option", "NAME=VALUE...", "its engine options");
  add_engine_flags(flags);
  return flags;
}

training::SelfPlayPlan read_selfplay_plan(const Flags& flags) {
  uci::Engine engine(os::write_line);
  // A search this short would spend too much of its time on these.
  engine.options.set("Lookahead", "1");
  engine.options.set("SetupSteps", "1000");
  apply_options(flags, engine);
  training::SelfPlayPlan plan{engine.position.variant(), engine.player.settings().eval, engine.player.settings().cpu};
  plan.games = static_cast<std::uint64_t>(flags.number("games", 0, 1'000'000'000).value_or(1000));
  plan.nodes =
      flags.number("nodes", 1, 60'000).value_or(search::support_for(*plan.variant.rules).training_defaults.nodes);
  plan.threads = static_cast<int>(flags.number("threads", 1, 1024).value_or(os::usable_cores()));
  plan.seed =
      flags.has("seed") ? static_cast<std::uint64_t>(flags.number("seed", 0, INT64_MAX).value_or(0)) : fresh_seed();
  plan.random_setups = static_cast<unsigned>(flags.number("random-setups", 0, 100).value_or(25));
  plan.series = static_cast<unsigned>(flags.number("series", 0, 100).value_or(25));
  plan.dealt_games = static_cast<unsigned>(flags.number("dealt-games", 0, 100).value_or(0));
  plan.random_openings = static_cast<unsigned>(flags.number("random-openings", 0, 100).value_or(0));
  plan.short_searches = static_cast<unsigned>(flags.number("short-searches", 0, 100).value_or(0));
  plan.best_moves = flags.has("best-moves");
  plan.opponent = read_opponent(flags, plan);
  plan.memory = &os::huge_page_memory();
  return plan;
}

std::string read_selfplay_path(const Flags& flags) {
  const std::optional<std::string> path = flags.text("out");
  if (!path) throw InputError("selfplay needs --out FILE");
  return *path;
}

}  // namespace sette::cli
