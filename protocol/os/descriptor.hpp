#pragma once

#include <cstdint>
#include <filesystem>
#include <optional>
#include <span>
#include <string_view>
#include <system_error>
#include <utility>

namespace sette::os {

// Why this thread's last call to the system failed.
std::error_code last_error();

// Owns a file descriptor, or on Windows a handle. After a failure, the cause is in last_error().
class Descriptor {
 public:
#ifdef _WIN32
  using Native = void*;
  static constexpr Native kNone = nullptr;
#else
  using Native = int;
  static constexpr Native kNone = -1;
#endif

  // Both ways of writing make the file if need be.
  enum class Mode : std::uint8_t { Read, Append, Overwrite };

  Descriptor() = default;
  explicit Descriptor(Native native) : native_(native) {}
  Descriptor(const std::filesystem::path& path, Mode mode);
  Descriptor(Descriptor&& other) noexcept : native_(other.release()) {}
  Descriptor& operator=(Descriptor&& other) noexcept {
    std::swap(native_, other.native_);
    return *this;
  }
  ~Descriptor();

  [[nodiscard]] bool is_open() const { return native_ != kNone; }
  [[nodiscard]] Native get() const { return native_; }
  Native release() { return std::exchange(native_, kNone); }

  // Not a pipe or a device.
  [[nodiscard]] bool is_regular_file() const;

  // How many bytes it read, which is 0 only at the end of the file.
  [[nodiscard]] std::optional<std::size_t> read_at(std::uint64_t start, std::span<char> bytes) const;
  [[nodiscard]] bool write_all(std::string_view bytes) const;
  // Waits until what was written is on the disk.
  [[nodiscard]] bool sync() const;
  [[nodiscard]] bool truncate(std::uint64_t size) const;

  // Takes an advisory lock that lasts as long as the descriptor. False only if another holds it: some file systems have
  // no locks.
  [[nodiscard]] bool try_lock() const;

 private:
  Native native_ = kNone;
};

}  // namespace sette::os
