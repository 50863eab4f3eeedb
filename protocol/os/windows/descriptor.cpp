#include "protocol/os/descriptor.hpp"

#include "protocol/os/windows/win32.hpp"

namespace sette::os {
namespace {

OVERLAPPED at_offset(std::uint64_t offset) {
  OVERLAPPED place{};
  place.Offset = static_cast<DWORD>(offset);
  place.OffsetHigh = static_cast<DWORD>(offset >> 32);
  return place;
}

bool seek(HANDLE file, std::uint64_t offset, DWORD origin) {
  LARGE_INTEGER distance{};
  distance.QuadPart = static_cast<LONGLONG>(offset);
  return SetFilePointerEx(file, distance, nullptr, origin) != 0;
}

DWORD disposition_for(Descriptor::Mode mode) {
  if (mode == Descriptor::Mode::Read) return OPEN_EXISTING;
  return mode == Descriptor::Mode::Append ? OPEN_ALWAYS : CREATE_ALWAYS;
}

}  // namespace

std::error_code last_error() { return {static_cast<int>(GetLastError()), std::system_category()}; }

// A handle that can only append cannot truncate or lock, so a writer keeps its own place at the end.
Descriptor::Descriptor(const std::filesystem::path& path, Mode mode)
    : native_(unless_invalid(CreateFileW(path.c_str(), mode == Mode::Read ? GENERIC_READ : GENERIC_WRITE, kShareAll,
                                         nullptr, disposition_for(mode), FILE_ATTRIBUTE_NORMAL, nullptr))) {
  if (is_open() && mode == Mode::Append && is_regular_file()) seek(native_, 0, FILE_END);
}

Descriptor::~Descriptor() {
  if (is_open()) CloseHandle(native_);
}

bool Descriptor::is_regular_file() const { return GetFileType(native_) == FILE_TYPE_DISK; }

std::optional<std::size_t> Descriptor::read_at(std::uint64_t start, std::span<char> bytes) const {
  OVERLAPPED place = at_offset(start);
  DWORD size = 0;
  if (ReadFile(native_, bytes.data(), one_transfer(bytes.size()), &size, &place) != 0) return size;
  return GetLastError() == ERROR_HANDLE_EOF ? std::optional<std::size_t>(0) : std::nullopt;
}

bool Descriptor::write_all(std::string_view bytes) const { return write_bytes(native_, bytes); }

bool Descriptor::sync() const { return !is_regular_file() || FlushFileBuffers(native_) != 0; }

bool Descriptor::truncate(std::uint64_t size) const {
  return seek(native_, size, FILE_BEGIN) && SetEndOfFile(native_) != 0;
}

// Nobody else can read a locked range, so the lock is on a byte that no file reaches.
bool Descriptor::try_lock() const {
  OVERLAPPED place = at_offset(std::uint64_t{1} << 62);
  if (LockFileEx(native_, LOCKFILE_EXCLUSIVE_LOCK | LOCKFILE_FAIL_IMMEDIATELY, 0, 1, 0, &place) == 0)
    return GetLastError() != ERROR_LOCK_VIOLATION;
  seek(native_, 0, FILE_END);  // the last holder may have written since this was opened
  return true;
}

}  // namespace sette::os
