#include <doctest/doctest.h>

#include "engine/util/cpu_dispatch.hpp"
#include "protocol/training/sample_stream.hpp"
#include "search/network/forward.hpp"
#include "search/network/registry.hpp"
#include "search/training/predict.hpp"
#include "tests/support/networks.hpp"

namespace sette::test {
namespace {

using namespace search;

std::string network_fault(const std::string& bytes) {
  return refusal([&] { load_network(bytes); });
}

TEST_CASE("a network file that is cut off, corrupt or mismatched is refused with the cause") {
  const std::string good = NetworkFile{}.bytes();
  CHECK(load_network(good)->trained_on.at(0).name == "plimil");
  for (const std::size_t size : {std::size_t{9}, std::size_t{14}, std::size_t{5000}, good.size() - 1}) {
    CHECK_HOLDS(network_fault(good.substr(0, size)), "cut off");
  }
  for (const std::size_t place : {std::size_t{16}, std::size_t{70'000}, good.size() - 1}) {
    std::string damaged = good;
    damaged[place] ^= 4;
    CHECK_HOLDS(network_fault(damaged), "checksum is wrong");
  }
  CHECK_HOLDS(network_fault(""), "not a Sette network");
  CHECK_HOLDS(network_fault(good + '\n'), "goes on after its checksum");
  CHECK_HOLDS(network_fault(NetworkFile{.format = 2}.bytes()), "format 2");
  CHECK_HOLDS(network_fault(NetworkFile{.features = "chess-1"}.bytes()), "features, 'chess-1'");
  CHECK_HOLDS(network_fault(NetworkFile{.shape = {64, 2, 10, 10}}.bytes()), "shape does not fit");
  CHECK_HOLDS(network_fault(NetworkFile{.hidden = 100}.bytes()), "100 hidden units");
  CHECK_HOLDS(network_fault(NetworkFile{.extra_weights = -1}.bytes()), "fewer weights");
  CHECK_HOLDS(network_fault(NetworkFile{.extra_weights = 1}.bytes()), "more weights");
}

TEST_CASE("an incrementally updated accumulator equals a fresh one, with and without AVX2, on any weights") {
  for (const unsigned spread : {100U, 32'767U}) {
    const SharedNetwork network = load_network(NetworkFile{.hidden = 256, .spread = spread}.bytes());
    Accumulator<21> following(*network);
    Planes<21> planes{};
    Random random(2);
    for (int round = 0; round < 40; ++round) {
      for (std::uint64_t& plane : planes)
        plane = round == 1 ? ~0ULL : plane ^ (random.next() & random.next() & random.next());
      const auto answer = [&]<class Cpu>(Cpu, Accumulator<21>& accumulator) {
        accumulator.move_to<Cpu>(planes);
        const auto units = accumulator.head<Cpu, kPolicyWidth>(network->policy_head);
        const float score = logit<Cpu>(network->policy, units, std::array<std::uint16_t, 4>{0, 7, 1000, 1869});
        return std::tuple(accumulator.head<Cpu, kValueWidth>(network->value_head), units, score);
      };
      Accumulator<21> fresh(*network);
      CHECK(with_cpu(CpuChoice::Auto, [&](auto cpu) { return answer(cpu, following); }) == answer(Plain{}, fresh));
    }
  }
}

// Users' networks and games rest on these. If this fails, the change needs a new format or a new name for its features.
TEST_CASE("games and networks of format 1 give the features and the answers that they always have") {
  const training::DataFile file(SETTE_SOURCE_DIR "/tests/protocol/training/format-1.games");
  REQUIRE(file.games() == 3);
  const SharedNetwork network = load_network(NetworkFile{}.bytes());
  std::vector<Sample> samples;
  Random random(3);
  for (std::size_t game = 0; game < 30; ++game) {
    support_for("plimil").make_samples(*file.variant().rules, file.game(game % 3), random, samples);
  }
  std::string bytes;
  for (const Sample& sample : samples) {
    const Sample answers = training::predict(sample, *network, CpuChoice::Auto);
    bytes.append(reinterpret_cast<const char*>(&answers), sizeof answers);
  }
  CHECK(checksum(bytes) == 1'135'918'683);
}

}  // namespace
}  // namespace sette::test
