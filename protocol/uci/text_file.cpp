#include "protocol/uci/text_file.hpp"

#include <cerrno>
#include <filesystem>
#include <fstream>
#include <system_error>

#include "engine/util/error.hpp"

namespace sette::uci {

std::string read_text_file(const std::string& path, std::size_t max_mebibytes) {
  std::error_code fault;
  const bool regular = std::filesystem::is_regular_file(path, fault);
  if (fault) throw InputError(fault.message());
  if (!regular) throw InputError("it is not a regular file");  // a pipe or a device might never end
  const std::uintmax_t size = std::filesystem::file_size(path, fault);
  if (size > max_mebibytes << 20) throw InputError("it is larger than " + std::to_string(max_mebibytes) + " MiB");
  std::ifstream file(path, std::ios::binary);
  std::string bytes(size, '\0');
  if (file) file.read(bytes.data(), static_cast<std::streamsize>(size));
  if (!file.is_open() || file.bad()) throw InputError(system_message());
  bytes.resize(static_cast<std::size_t>(file.gcount()));
  return bytes;
}

}  // namespace sette::uci
