#include "search/tunables.hpp"

#include "protocol/cli/subcommand.hpp"
#include "protocol/os/standard_streams.hpp"
#include "protocol/wire/format.hpp"

namespace sette::cli {

int run_tunables(const Arguments& arguments) {
  constexpr double kLastRate = 0.02;  // suits thousands of games; the 0.002 of chess engines suits a hundred thousand
  Flags flags(
      "Usage: sette tunables\n\n"
      "Prints each tunable in OpenBench's format for SPSA: name, int, start, min, max, c_end, r_end.\n");
  if (!flags.parse(arguments)) return 0;
  const search::Tunables defaults;
  for (const search::TunableSpec& spec : search::kTunableSpecs) {
    os::write_line(wire::formatted("{}, int, {}, {}, {}, {}, {}", spec.name, defaults.*spec.member, spec.min, spec.max,
                                   spec.step, kLastRate));
  }
  return 0;
}

}  // namespace sette::cli
