#include "protocol/cli/engine_flags.hpp"
#include "protocol/cli/subcommand.hpp"
#include "protocol/os/standard_streams.hpp"
#include "protocol/uci/go.hpp"

namespace sette::cli {

int run_bench(const Arguments& arguments) {
  constexpr const char* kBenchUsage =
      "Usage: sette bench [FLAGS]\n\n"
      "Searches fixed positions with a fixed seed, and ends with '<N> nodes <M> nps'.\n"
      "N counts the tree nodes passed. It is the same on every build of one version.\n";
  Flags flags(kBenchUsage);
  add_engine_flags(flags);
  if (!flags.parse(arguments)) return 0;
  uci::Engine engine(os::write_line);
  apply_engine_flags(flags, engine);
  uci::run_bench(engine);
  return 0;
}

}  // namespace sette::cli
