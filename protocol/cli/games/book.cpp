#include "protocol/analysis/book.hpp"

#include <array>
#include <filesystem>

#include "engine/util/text.hpp"
#include "protocol/cli/engine_flags.hpp"
#include "protocol/cli/games/shared_flags.hpp"
#include "protocol/cli/progress_line.hpp"
#include "protocol/cli/subcommand.hpp"
#include "protocol/os/append_file.hpp"
#include "protocol/os/signals.hpp"
#include "protocol/os/standard_streams.hpp"
#include "protocol/wire/format.hpp"

namespace sette::cli {
namespace {

constexpr const char* kBookUsage = R"(Usage: sette book --out FILE [FLAGS]

Makes a book of varied openings in which both players have an even chance, for 'sette match --positions FILE'.
)";

analysis::BookPlan read_book_plan(Flags& flags) {
  constexpr std::array<std::string_view, 2> kSetups{"engine", "random"};
  analysis::BookPlan plan;
  plan.variant = read_variant(flags);
  if (plan.variant.rules->start()->seats() != 2) throw InputError("a book is balanced only for a game for two");
  plan.settings = read_search_settings(flags);
  plan.count = static_cast<std::uint64_t>(flags.number("count", 1, 100'000).value_or(1000));
  plan.plies = flags.number("plies", 1, 100).value_or(8);
  plan.nodes = flags.number("nodes", 1, 10'000'000).value_or(2000);
  plan.margin = in_context("--margin", [&] { return read_real(flags.text("margin").value_or("5"), 0, 50); }) / 100;
  plan.random_setups =
      in_context("--setups", [&] { return read_choice(flags.text("setups").value_or("engine"), kSetups); }) == 1;
  plan.seed = static_cast<std::uint64_t>(flags.number("seed", 0, INT64_MAX).value_or(fresh_seed() / 2));
  plan.threads = read_concurrency(flags);
  return plan;
}

std::string book_heading(const analysis::BookPlan& plan) {
  return wire::formatted("# sette book --variant {} --plies {} --nodes {} --margin {:g} --setups {} --seed {}\n",
                         plan.variant.name, plan.plies, plan.nodes, 100 * plan.margin,
                         plan.random_setups ? "random" : "engine", plan.seed);
}

}  // namespace

int run_book(const Arguments& arguments) {
  Flags flags(kBookUsage);
  flags.add_value("out", "FILE", "the new file to write")
      .add_value("count", "N", "how many openings (1000)")
      .add_value("plies", "N", "the moves of each, after the set-ups (8)")
      .add_value("nodes", "N", "simulations to judge a candidate, from each side (2000)")
      .add_value("margin", "POINTS", "by which its expected score may differ from 50% (5)")
      .add_value("setups", "engine|random", "who chooses the set-ups (engine)")
      .add_value("seed", "N", "make the same book again");
  add_variant_flags(flags);
  add_concurrency_flag(flags);
  add_engine_flags(flags);
  if (!flags.parse(arguments)) return 0;
  const std::optional<std::string> path = flags.text("out");
  if (!path) throw InputError("book needs --out FILE");
  const analysis::BookPlan plan = read_book_plan(flags);
  os::AppendFile file(*path, "sette book");
  // A match that has begun with a book resumes only with the same one.
  if (file.is_regular() && std::filesystem::file_size(*path) > 0) file.fail("it is not empty; choose another --out");
  flags.show_warnings();

  ProgressLine progress(std::chrono::seconds{5}, "openings");
  progress.postpone();
  std::uint64_t made = 0;
  analysis::make_book(plan, os::catch_interrupts(), [&](const std::string& line) {
    file.append((made == 0 ? book_heading(plan) : "") + line + '\n');
    if (++made < plan.count && progress.due()) progress.show(made, plan.count);
  });
  file.sync();
  progress.clear();
  os::write_line(wire::formatted("{}/{} openings in {}", made, plan.count, *path));
  return os::interrupt_status();
}

}  // namespace sette::cli
