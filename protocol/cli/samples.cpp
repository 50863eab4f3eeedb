
#include "engine/util/json.hpp"
#include "protocol/cli/subcommand.hpp"
#include "protocol/os/standard_streams.hpp"
#include "protocol/training/sample_stream.hpp"
#include "protocol/uci/network_file.hpp"
#include "search/training/predict.hpp"

namespace sette::cli {
namespace {

using training::SampleStream;

constexpr const char* kSamplesUsage = R"(Usage: sette samples FILE... [FLAGS]

Checks files of training games and describes them in JSON. With --count, it writes the network's
inputs and targets instead, as binary samples for a trainer. docs/networks.md gives their layout.
)";

std::string describe(const SampleStream& stream) {
  const search::Shape& shape = stream.support().shape;
  Json json{{"features", stream.support().features},
            {"inputs", shape.inputs},
            {"seats", shape.seats},
            {"move_features", shape.move_features},
            {"guess_features", shape.guess_features},
            {"sample_bytes", sizeof(search::Sample)}};
  const search::TrainingDefaults& training_defaults = stream.support().training_defaults;
  json["regimen"] = {{"nodes", training_defaults.nodes},
                     {"games", training_defaults.games},
                     {"samples_a_turn", training_defaults.samples_per_turn}};
  for (const training::DataFile& file : stream.files()) {
    json["files"].push_back({{"variant", file.variant().name},
                             {"definition", file.variant().definition.values()},
                             {"players", file.variant().rules->start()->seats()},
                             {"games", file.games()},
                             {"turns", file.turns()}});
  }
  return dump_json(json);
}

search::SharedNetwork read_network_to_predict_with(const Flags& flags, const SampleStream& stream) {
  search::SharedNetwork network = uci::read_network_file(flags.text("judge").value_or(""));
  if (network && network->features != stream.support().features) throw InputError("--judge: it is for another game");
  return network;
}

void write_samples(SampleStream& stream, std::size_t count, const search::SharedNetwork& network) {
  constexpr std::size_t kAtOnce = 1024;
  if (os::output_is_terminal()) throw InputError("samples are binary; send them to a file or a pipe");
  for (std::vector<search::Sample> samples; count > 0; count -= samples.size()) {
    samples.resize(std::min(count, kAtOnce));
    for (search::Sample& sample : samples)
      sample = network ? training::predict(stream.next(), *network, CpuChoice::Auto) : stream.next();
    os::write_text({reinterpret_cast<const char*>(samples.data()), samples.size() * sizeof(search::Sample)});
  }
}

}  // namespace

int run_samples(const Arguments& arguments) {
  Flags flags(kSamplesUsage);
  flags.add_value("count", "N", "the number of samples to write")
      .add_value("seed", "N", "chooses which ones (0)")
      .add_value("judge", "NETWORK", "write this network's answers in place of the targets");
  if (!flags.parse(arguments, true)) return 0;
  if (!flags.has("")) throw InputError("samples needs a file of games from sette selfplay");
  const std::optional<std::int64_t> count = flags.number("count", 0, INT64_MAX);
  SampleStream stream(flags.words(""), static_cast<std::uint64_t>(flags.number("seed", 0, INT64_MAX).value_or(0)));
  const search::SharedNetwork network = read_network_to_predict_with(flags, stream);
  if (count) {
    write_samples(stream, static_cast<std::size_t>(*count), network);
  } else {
    os::write_line(describe(stream));
  }
  return 0;
}

}  // namespace sette::cli
