#include "protocol/cli/standard_streams.hpp"
#include "protocol/cli/subcommand.hpp"
#include "protocol/uci/serve.hpp"
#include "protocol/uci/version.hpp"

namespace sette::cli {

int run_protocol(const Arguments& arguments) {
  po::options_description description = engine_flags();
  description.add_options()("version", "print the version");
  const std::optional<po::variables_map> flags = parse_flags(arguments, overview(), description);
  if (!flags) return 0;
  if (flags->contains("version")) {
    write_line(uci::kNameAndVersion);
    return 0;
  }
  uci::Engine engine(write_line);
  apply_engine_flags(*flags, engine);
  StandardInput input;
  uci::serve(engine, [&] { return input.read(); });
  return 0;
}

}  // namespace sette::cli
