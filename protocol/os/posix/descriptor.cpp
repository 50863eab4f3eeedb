#include "protocol/os/descriptor.hpp"

#include <fcntl.h>
#include <sys/file.h>
#include <sys/stat.h>
#include <unistd.h>

#include <cerrno>

namespace sette::os {
namespace {

int flags_for(Descriptor::Mode mode) {
  if (mode == Descriptor::Mode::Read) return O_RDONLY;
  return O_WRONLY | O_CREAT | (mode == Descriptor::Mode::Append ? O_APPEND : O_TRUNC);
}

}  // namespace

std::error_code last_error() { return {errno, std::generic_category()}; }

Descriptor::Descriptor(const std::filesystem::path& path, Mode mode)
    : native_(open(path.c_str(), flags_for(mode) | O_CLOEXEC, 0666)) {}

Descriptor::~Descriptor() {
  if (is_open()) close(native_);
}

bool Descriptor::is_regular_file() const {
  struct stat status{};
  return fstat(native_, &status) == 0 && S_ISREG(status.st_mode);
}

std::optional<std::size_t> Descriptor::read_at(std::uint64_t start, std::span<char> bytes) const {
  while (true) {
    const ssize_t size = pread(native_, bytes.data(), bytes.size(), static_cast<off_t>(start));
    if (size >= 0) return static_cast<std::size_t>(size);
    if (errno != EINTR) return std::nullopt;
  }
}

bool Descriptor::write_all(std::string_view bytes) const {
  while (!bytes.empty()) {
    const ssize_t written = write(native_, bytes.data(), bytes.size());
    if (written < 0 && errno != EINTR) return false;
    if (written > 0) bytes.remove_prefix(static_cast<std::size_t>(written));
  }
  return true;
}

bool Descriptor::sync() const {
#ifdef F_FULLFSYNC
  if (fcntl(native_, F_FULLFSYNC) == 0) return true;  // macOS's fsync leaves the data in the drive's cache
#endif
  return fsync(native_) == 0 || errno == EINVAL || errno == ENOTSUP;  // a pipe has no disk behind it
}

bool Descriptor::truncate(std::uint64_t size) const { return ftruncate(native_, static_cast<off_t>(size)) == 0; }

bool Descriptor::try_lock() const { return flock(native_, LOCK_EX | LOCK_NB) == 0 || errno != EWOULDBLOCK; }

}  // namespace sette::os
