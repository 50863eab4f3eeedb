#pragma once

#include <cstdint>
#include <string>
#include <string_view>

#include "engine/util/time.hpp"
#include "protocol/os/descriptor.hpp"

namespace sette::os {

// An append-only file with one writer, for match records and training games. Every error is an InputError that names
// the file.
class AppendFile {
 public:
  // Makes the file if need be, and locks it. `writer` is what an error calls another holder of the lock, as in "match".
  AppendFile(std::string path, std::string_view writer);

  // A pipe or a device has nothing to resume, and is not locked.
  [[nodiscard]] bool is_regular() const { return regular_; }

  // After a failure nothing more is written, so that only the end of the file can be torn. It syncs if a second has
  // passed since the last time.
  void append(std::string_view bytes);
  // Waits until all that was appended is on the disk. A run ends with this.
  void sync();
  void truncate(std::uint64_t size);

  [[noreturn]] void fail(const std::string& cause) const;

 private:
  std::string path_;
  Descriptor file_;
  bool regular_ = false;
  std::error_code write_error_;
  Clock::time_point next_sync_;
};

}  // namespace sette::os
