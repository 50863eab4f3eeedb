// The little of protocol/os/ that the engine needs. Its files are those of Emscripten's file system in memory.
#include <fstream>
#include <iterator>

#include "engine/util/error.hpp"
#include "protocol/os/files.hpp"
#include "protocol/os/memory.hpp"

namespace sette::os {

std::pmr::memory_resource& huge_page_memory() { return *std::pmr::new_delete_resource(); }

std::string read_file(const std::filesystem::path& path, std::size_t max_mebibytes) {
  std::error_code error;
  if (!std::filesystem::is_regular_file(path, error)) throw InputError("writeFile has made no such file");
  check_size(std::filesystem::file_size(path), max_mebibytes);
  std::ifstream file(path, std::ios::binary);
  return {std::istreambuf_iterator<char>(file), {}};
}

}  // namespace sette::os
