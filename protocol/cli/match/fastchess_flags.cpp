#include <algorithm>
#include <array>

#include "engine/util/error.hpp"
#include "engine/util/text.hpp"
#include "protocol/cli/match/flag_groups.hpp"
#include "protocol/cli/match/settings.hpp"
#include "protocol/os/environment.hpp"
#include "protocol/wire/format.hpp"

namespace sette::cli {
namespace {

struct ForeignFlag {
  const char* name;
  const char* nearest;
};

constexpr const char* kNoTablebases = "there are no tablebases, but --resign and --draw adjudicate";
constexpr const char* kOutResumes = "--out FILE stores each game as it ends, and the same command resumes from it";

// The match is the same without these, so they only draw a warning.
constexpr std::array kIgnoredFlags{
    ForeignFlag{"autosaveinterval", kOutResumes},
    ForeignFlag{"config", kOutResumes},
    ForeignFlag{"check-mate-pvs", "sette check tests an engine"},
    ForeignFlag{"crc32", "--pgnout writes no checksum"},
    ForeignFlag{"epdout", "--pgnout writes whole games"},
    ForeignFlag{"output", "the result is text, or with --json JSON"},
    ForeignFlag{"reverse", "the engines take each seat in turn, in the order of the --engine flags"},
    ForeignFlag{"scoreinterval", "--ratinginterval prints the standings"},
    ForeignFlag{"show-latency", "--log has the time of every line"},
    ForeignFlag{"strict", "--json counts each engine's forfeits"},
    ForeignFlag{"tb", kNoTablebases},
    ForeignFlag{"tbadjudicate", kNoTablebases},
    ForeignFlag{"tbignore50", kNoTablebases},
    ForeignFlag{"tbpieces", kNoTablebases},
    ForeignFlag{"testEnv", "--json prints the result for a script"},
    ForeignFlag{"wait", "a game begins when its engines have answered isready, for which startup= sets the wait"},
};

// To ignore one of these would be to do something else than was asked.
constexpr std::array kRefusedFlags{
    ForeignFlag{"compliance", "use sette check COMMAND"},
    ForeignFlag{"noswap", "games are always paired, and the result's Seats line has each seat's score"},
    ForeignFlag{"quick", "use --engine cmd=A --engine cmd=B --each tc=10+0.1 --openings file=BOOK order=random"},
    ForeignFlag{"version", "use sette --version"},
};

constexpr std::array kWaitFlags{"startup-ms", "ucinewgame-ms", "ping-ms"};

std::string no_meaning(const ForeignFlag& flag) {
  return wire::formatted("--{} has no meaning here: {}", flag.name, flag.nearest);
}

// As in 3,5,7-11.
std::vector<int> read_cpus(std::string_view list, const std::vector<int>& allowed) {
  constexpr std::int64_t kLastCpu = 65535;
  std::vector<int> cpus;
  for (const std::string_view range : split(list, ',')) {
    const std::size_t dash = range.find('-');
    const std::int64_t first = read_number(range.substr(0, dash), 0, kLastCpu);
    const std::int64_t last =
        dash == std::string_view::npos ? first : read_number(range.substr(dash + 1), first, kLastCpu);
    for (auto cpu = static_cast<int>(first); cpu <= last; ++cpu) {
      if (std::ranges::count(allowed, cpu) == 0)
        throw InputError(wire::formatted("this process may not use CPU {}", cpu));
      if (std::ranges::count(cpus, cpu) == 0) cpus.push_back(cpu);
    }
  }
  return cpus;
}

void choose_cpus(const Flags& flags, match::MatchPlan& plan) {
  if (!flags.has("use-affinity")) return;
  plan.cpus = os::allowed_cpus();
  if (const std::optional<std::string> list = flags.text("use-affinity"))
    plan.cpus = in_context("--use-affinity", [&] { return read_cpus(*list, plan.cpus); });
}

// One wait serves for all three, so it is the longest.
void choose_waits(const Flags& flags, match::MatchPlan& plan) {
  std::optional<std::int64_t> longest;
  for (const char* name : kWaitFlags) longest = std::max(longest, flags.number(name, 1, 1'000'000'000));
  for (client::EngineConfig& engine : plan.engines)
    engine.startup = Milliseconds{longest.value_or(engine.startup.count())};
}

}  // namespace

void add_fastchess_flags(Flags& flags) {
  flags.add_value("ratinginterval", "N", "print the standings after every N pairs too")
      .add_optional_list("use-affinity", "[CPUS]", "keep each game on cores of its own, such as 0,2,4-7")
      .add_optional_list("repeat", "[N]", "accepted for fastchess's users: games are always paired")
      .add_switch("recover", "likewise: an engine at fault is always restarted");
  for (const char* name : {"force-concurrency", "report", "seeds"}) flags.add_hidden(name);
  for (const char* name : kWaitFlags) flags.add_hidden(name);
  for (const ForeignFlag& flag : kIgnoredFlags) flags.add_hidden(flag.name);
  for (const ForeignFlag& flag : kRefusedFlags) flags.add_hidden(flag.name);
}

void refuse_foreign_flags(const Flags& flags) {
  for (const ForeignFlag& flag : kRefusedFlags) {
    if (flags.has(flag.name)) throw InputError(no_meaning(flag));
  }
  if (flags.text("seeds").value_or("1") != "1")
    throw InputError(no_meaning({"seeds", "--tournament gauntlet has one seed, the first engine"}));
}

void read_fastchess_flags(Flags& flags, match::MatchPlan& plan) {
  for (const ForeignFlag& flag : kIgnoredFlags) {
    if (flags.has(flag.name)) flags.warn(no_meaning(flag));
  }
  if (Settings(flags, "report", {"penta"}).truth("penta") == false)
    flags.warn(
        no_meaning({"report penta=false", "games are always counted in pairs, beside the wins, losses and draws"}));
  if (const std::string seats = std::to_string(plan.seats()); flags.text("repeat").value_or(seats) != seats)
    throw InputError("--repeat: each opening is played " + seats + " times, once from each seat");
  choose_cpus(flags, plan);
  choose_waits(flags, plan);
}

}  // namespace sette::cli
