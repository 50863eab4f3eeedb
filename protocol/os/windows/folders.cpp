#include "protocol/os/folders.hpp"

#include "engine/util/error.hpp"
#include "protocol/os/windows/win32.hpp"

namespace sette::os {

// Windows has no call for this. NTFS keeps names in its journal.
void sync_name(const std::filesystem::path& /*path*/) {}

// A folder cannot be locked, and an open file in it would keep it from being deleted. So the lock is an event that is
// named after the folder, and exists only while somebody holds it.
std::optional<Descriptor> try_lock_folder(const std::filesystem::path& folder) {
  std::error_code error;
  const std::filesystem::path real = std::filesystem::canonical(folder, error);
  if (error) throw InputError("cannot open the folder '" + folder.string() + "': " + error.message());
  const std::wstring name = L"Global\\sette-folder-" + std::to_wstring(std::filesystem::hash_value(real));
  Descriptor event(CreateEventW(nullptr, FALSE, FALSE, name.c_str()));
  const bool held = GetLastError() == ERROR_ALREADY_EXISTS || GetLastError() == ERROR_ACCESS_DENIED;
  return held ? std::nullopt : std::optional(std::move(event));
}

}  // namespace sette::os
