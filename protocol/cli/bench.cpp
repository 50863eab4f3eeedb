#include "protocol/cli/standard_streams.hpp"
#include "protocol/cli/subcommand.hpp"
#include "protocol/uci/go.hpp"

namespace sette::cli {

int run_bench(const Arguments& arguments) {
  constexpr std::string_view kUsage =
      "Usage: sette bench [FLAGS]\n\n"
      "Searches fixed positions with a fixed seed, and ends with '<N> nodes <M> nps'.\n"
      "N counts the tree nodes passed. It is the same on every build of one version.\n";
  const std::optional<po::variables_map> flags = parse_flags(arguments, kUsage, engine_flags());
  if (!flags) return 0;
  uci::Engine engine(write_line);
  apply_engine_flags(*flags, engine);
  uci::run_bench(engine);
  return 0;
}

}  // namespace sette::cli
