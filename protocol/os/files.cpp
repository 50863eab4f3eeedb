#include "protocol/os/files.hpp"

#include <unistd.h>

#include <fstream>

#include "engine/util/error.hpp"

namespace sette::gui {

std::string read_file(const std::filesystem::path& path, std::uintmax_t max_bytes) {
  std::error_code fault;
  const std::uintmax_t size = std::filesystem::file_size(path, fault);
  std::string bytes(fault ? 0 : std::min(size, max_bytes), '\0');
  std::ifstream file;
  if (!fault) file.open(path, std::ios::binary);
  file.seekg(static_cast<std::streamoff>(size - bytes.size()));
  if (!file.read(bytes.data(), static_cast<std::streamsize>(bytes.size()))) {
    throw InputError("cannot read '" + path.string() + "': " + (fault ? fault.message() : system_message()));
  }
  return bytes;
}

void replace_file(const std::filesystem::path& path, std::string_view contents) {
  const std::filesystem::path draft = path.string() + '.' + std::to_string(getpid());
  std::ofstream file(draft, std::ios::binary);
  file << contents;
  file.close();
  std::error_code fault(file ? 0 : errno, std::generic_category());
  if (file) std::filesystem::rename(draft, path, fault);
  if (file && !fault) return;
  const std::string cause = fault.message();
  std::filesystem::remove(draft, fault);
  throw InputError("cannot write to '" + path.string() + "': " + cause);
}

}  // namespace sette::gui
