#include "search/network/network.hpp"

#include "engine/util/error.hpp"
#include "search/network/bytes.hpp"

namespace sette::search {
namespace {

constexpr std::string_view kMagic = "SETTENET";
constexpr std::uint32_t kFormat = 1;

// What lies between the header and the checksum.
std::string_view checked_body(std::string_view bytes) {
  ByteReader reader(bytes);
  reader.signature(kMagic, kFormat, "a Sette network");
  const std::string_view body = reader.take(reader.word());
  if (reader.word() != checksum(body)) throw InputError("it is corrupt: its checksum is wrong");
  if (reader.left() > 0) throw InputError("it is corrupt: it goes on after its checksum");
  return body;
}

Tensor read_tensor(ByteReader& reader, std::uint64_t size) {
  if (size > reader.left() / 2) throw InputError("it has fewer weights than its shape needs");
  const std::string_view bytes = reader.take(2 * size);
  Tensor tensor(size);
  for (std::size_t i = 0; i < size; ++i) {
    const auto low = static_cast<std::uint8_t>(bytes[2 * i]);
    const auto high = static_cast<std::uint8_t>(bytes[(2 * i) + 1]);
    tensor[i] = static_cast<std::int16_t>(low | (high << 8));
  }
  return tensor;
}

Layer read_layer(ByteReader& reader, std::uint64_t weights, std::uint64_t biases) {
  return {read_tensor(reader, weights), read_tensor(reader, biases)};
}

Layer read_head(ByteReader& reader, std::size_t inputs, std::size_t width) {
  const Layer stored = read_layer(reader, inputs * width, width);
  Layer paired = stored;
  for (std::size_t input = 0; input < inputs; ++input) {
    for (std::size_t unit = 0; unit < width; ++unit) {
      paired.weights[(2 * ((input / 2 * width) + unit)) + (input % 2)] = stored.weights[(input * width) + unit];
    }
  }
  return paired;
}

void read_weights(ByteReader& reader, Network& network) {
  const Shape& shape = network.shape;
  const std::uint64_t hidden = network.hidden;
  network.first = read_layer(reader, shape.inputs * hidden, hidden);
  network.value_head = read_head(reader, hidden, kValueWidth);
  network.value = read_layer(reader, shape.seats * kValueWidth, shape.seats);
  network.policy_head = read_head(reader, hidden, kPolicyWidth);
  network.policy = read_layer(reader, shape.move_features * kPolicyWidth, shape.move_features);
  network.guesses = read_tensor(reader, shape.guess_features);
  if (reader.left() > 0) throw InputError("it has more weights than its shape needs");
}

}  // namespace

Network read_network(std::string_view bytes) {
  ByteReader reader(checked_body(bytes));
  Network network;
  network.features = reader.text();
  for (std::uint64_t variants = reader.count(); variants > 0; --variants) {
    network.trained_on.push_back(reader.variant());
  }
  network.shape = {reader.word(), reader.word(), reader.word(), reader.word()};
  network.hidden = reader.word();
  if (network.hidden == 0 || network.hidden > kMaxHidden || network.hidden % kHiddenGroup != 0) {
    throw InputError("its " + std::to_string(network.hidden) + " hidden units are not a multiple of 128 up to 1024");
  }
  read_weights(reader, network);
  return network;
}

}  // namespace sette::search
