// Reading, replacing and deleting files.
#pragma once

#include <cstdint>
#include <filesystem>
#include <string>
#include <string_view>

#include "engine/util/error.hpp"
#include "protocol/os/descriptor.hpp"

namespace sette::os {

// A regular file, open for reading. Its errors are InputErrors with the cause alone, and the caller adds the path.
class InputFile {
 public:
  explicit InputFile(const std::filesystem::path& path);

  [[nodiscard]] std::uint64_t size() const { return size_; }
  // Without the run of NULs at its end, which a power cut leaves in place of bytes that had not reached the disk.
  [[nodiscard]] std::uint64_t size_before_nuls() const;

  // Fewer at the end of the file.
  [[nodiscard]] std::string read(std::uint64_t start, std::size_t bytes) const;

 private:
  std::uint64_t size_ = 0;
  Descriptor file_;
};

inline void check_size(std::uint64_t bytes, std::size_t max_mebibytes) {
  if (bytes > max_mebibytes << 20) throw InputError("it is larger than " + std::to_string(max_mebibytes) + " MiB");
}

// The whole of a regular file. Its errors are those of InputFile.
std::string read_file(const std::filesystem::path& path, std::size_t max_mebibytes = 1);

// Older Windows programs send a name in their own code page, which no path can be made of.
inline std::string read_file(const std::string& path, std::size_t max_mebibytes = 1) {
  try {
    return read_file(std::filesystem::path(path), max_mebibytes);
  } catch (const std::filesystem::filesystem_error&) {
    throw InputError("its name is not in UTF-8");
  }
}

// A reader finds the old contents or the new, never a part, even after a power cut. Throws InputError with the path and
// the cause.
void replace_file(const std::filesystem::path& path, std::string_view contents);

// Windows will not replace or delete a file that is open, even to a virus scanner, so these two wait a little there.
std::error_code rename_file(const std::filesystem::path& from, const std::filesystem::path& to);
std::error_code remove_folder(const std::filesystem::path& folder);

// Unless it is there already, makes a folder that only this user can read. Throws InputError likewise.
void make_private_folder(const std::filesystem::path& folder);

}  // namespace sette::os
