#include "protocol/match/records/digest.hpp"

#include <sha2.h>

#include <array>
#include <cstdint>

#include "engine/util/error.hpp"
#include "protocol/os/files.hpp"
#include "protocol/wire/format.hpp"

namespace sette::match {
namespace {

// libmd's helpers for files and hexadecimal are not portable.
class Sha256 {
 public:
  Sha256() { SHA256Init(&context_); }

  void add(std::string_view bytes) {
    SHA256Update(&context_, reinterpret_cast<const std::uint8_t*>(bytes.data()), bytes.size());
  }

  std::string finish() {
    std::array<std::uint8_t, SHA256_DIGEST_LENGTH> digest{};
    SHA256Final(digest.data(), &context_);
    std::string text;
    for (const unsigned byte : digest) text += wire::formatted("{:02x}", byte);
    return text;
  }

 private:
  SHA2_CTX context_{};
};

}  // namespace

std::string sha256(std::string_view bytes) {
  Sha256 digest;
  digest.add(bytes);
  return digest.finish();
}

std::string sha256_of_file(const std::filesystem::path& path) {
  constexpr std::size_t kPieceBytes = 1 << 16;
  return in_context("cannot read '" + path.string() + "'", [&] {
    const os::InputFile file(path);
    Sha256 digest;
    for (std::uint64_t start = 0; start < file.size(); start += kPieceBytes) digest.add(file.read(start, kPieceBytes));
    return digest.finish();
  });
}

}  // namespace sette::match
