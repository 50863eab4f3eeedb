#include "protocol/uci/text_file.hpp"

#include <cerrno>
#include <filesystem>
#include <fstream>
#include <system_error>

#include "engine/error.hpp"

namespace sette::uci {

std::string read_text_file(const std::string& path) {
  constexpr std::size_t kLargest = std::size_t{1} << 20;
  std::error_code fault;
  const bool regular = std::filesystem::is_regular_file(path, fault);
  if (fault) throw InputError(fault.message());
  if (!regular) throw InputError("it is not a regular file");  // a pipe or a device might never end
  std::ifstream file(path, std::ios::binary);
  std::string bytes(kLargest + 1, '\0');
  if (file) file.read(bytes.data(), static_cast<std::streamsize>(bytes.size()));
  if (!file.is_open() || file.bad()) throw InputError(std::generic_category().message(errno));
  bytes.resize(static_cast<std::size_t>(file.gcount()));
  if (bytes.size() > kLargest) throw InputError("it is larger than 1 MiB");
  return bytes;
}

}  // namespace sette::uci
