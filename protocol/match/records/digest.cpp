#include "protocol/match/records/digest.hpp"

#include <sha2.h>

#include <array>
#include <cstdint>

#include "engine/util/error.hpp"

namespace sette::match {

std::string sha256(std::string_view bytes) {
  std::array<char, SHA256_DIGEST_STRING_LENGTH> text{};
  return SHA256Data(reinterpret_cast<const std::uint8_t*>(bytes.data()), bytes.size(), text.data());
}

std::string sha256_of_file(const std::filesystem::path& path) {
  std::array<char, SHA256_DIGEST_STRING_LENGTH> text{};
  if (SHA256File(path.c_str(), text.data()) == nullptr) {
    throw InputError("cannot read '" + path.string() + "': " + system_message());
  }
  return text.data();
}

}  // namespace sette::match
