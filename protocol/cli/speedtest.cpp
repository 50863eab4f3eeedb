#include "search/speedtest.hpp"

#include "protocol/cli/engine_flags.hpp"
#include "protocol/cli/subcommand.hpp"
#include "protocol/os/standard_streams.hpp"
#include "protocol/uci/version.hpp"
#include "protocol/wire/replies.hpp"
#include "search/bench.hpp"

namespace sette::cli {
namespace {

std::string_view evaluator_name(const search::EvalConfig& eval) {
  if (eval.evaluator == search::EvaluatorKind::Network) return eval.network ? "EvalFile" : "the built-in network";
  return eval.evaluator == search::EvaluatorKind::Material ? "material" : "rollout";
}

void print_speedtest(const search::Settings& settings, const search::Speedtest& result) {
  const auto row = [](std::string name, std::string_view value) {
    name.resize(21, ' ');
    os::write_line(name.append(": ").append(value));
  };
  row("Version", uci::kNameAndVersion);
  row("Instructions", search::instruction_set(settings.cpu));
  row("Evaluator", evaluator_name(settings.eval));
  row("Threads", std::to_string(settings.threads));
  row("Positions", std::to_string(result.positions));
  row("Milliseconds", std::to_string(result.elapsed / Milliseconds{1}));
  row("Simulations", std::to_string(result.simulations));
  row("Simulations a second", std::to_string(wire::per_second(result.median.simulations, result.median.elapsed)));
}

}  // namespace

int run_speedtest(const Arguments& arguments) {
  constexpr const char* kSpeedtestUsage =
      "Usage: sette speedtest [FLAGS]\n\n"
      "Searches every position of one game of Plimil, and prints their median simulations a second.\n";
  Flags flags(kSpeedtestUsage);
  flags.add_value("threads", "N", "the threads that search (1)");
  flags.add_value("seconds", "S", "the time for the whole game (10)");
  add_engine_flags(flags);
  if (!flags.parse(arguments)) return 0;
  uci::Engine engine(os::write_line);
  apply_engine_flags(flags, engine);
  if (const auto threads = flags.text("threads")) engine.options.set("Threads", *threads);
  const std::chrono::seconds total{flags.number("seconds", 1, 86'400).value_or(10)};
  print_speedtest(engine.player.settings(), search::speedtest(engine.player, total));
  return 0;
}

}  // namespace sette::cli
