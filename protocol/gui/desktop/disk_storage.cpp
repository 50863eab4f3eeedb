#include "protocol/gui/desktop/disk_storage.hpp"

#include <algorithm>

#include "engine/random.hpp"
#include "engine/util/error.hpp"
#include "protocol/gui/store/saved_setups.hpp"
#include "protocol/os/files.hpp"
#include "protocol/os/folders.hpp"

namespace sette::gui {
namespace {

namespace fs = std::filesystem;

class FolderLock final : public Storage::Lock {
 public:
  explicit FolderLock(os::Descriptor descriptor) : descriptor_(std::move(descriptor)) {}

 private:
  os::Descriptor descriptor_;
};

constexpr fs::perms kOwnerOnly = fs::perms::owner_read | fs::perms::owner_write;

// The file is made in `private_folder`, where nobody can open it while it still has the umask's permissions.
void replace_privately(const fs::path& path, std::string_view text, const fs::path& private_folder) {
  const fs::path staged = private_folder / std::to_string(fresh_seed());
  os::replace_file(staged, text);
  std::error_code error;
  fs::permissions(staged, kOwnerOnly, error);  // some file systems have none
  error = os::rename_file(staged, path);
  if (!error) {
    os::sync_name(path);
    return;
  }
  const std::string cause = error.message();
  fs::remove(staged, error);
  throw InputError("cannot write to '" + path.string() + "': " + cause);
}

}  // namespace

DiskStorage::DiskStorage(const fs::path& folder) : folder_(fs::absolute(folder / "games").parent_path()) {
  os::make_private_folder(path_of("games"));
  std::error_code absent;
  fs::permissions(path_of(kSetupsKey), kOwnerOnly, absent);  // release 0.1.0 left them to the umask
}

std::string DiskStorage::label(const std::string& key) const { return "file '" + path_of(key).string() + "'"; }

std::optional<std::string> DiskStorage::read(const std::string& key) const {
  constexpr std::size_t kMaxMebibytes = 64;
  std::error_code unknown;
  if (!fs::exists(path_of(key), unknown)) return std::nullopt;
  return in_context(label(key), [&] { return os::read_file(path_of(key), kMaxMebibytes); });
}

void DiskStorage::write(const std::string& key, std::string_view text) {
  const fs::path path = path_of(key);
  if (path.parent_path() == folder_) {
    replace_privately(path, text, path_of("games"));
  } else {
    os::replace_file(path, text);  // in a folder that lock() has made private
  }
  // The system's own stamp is too coarse for list() to order two writes in one request.
  std::error_code unsupported;
  fs::last_write_time(path, fs::file_time_type::clock::now(), unsupported);
}

std::vector<std::string> DiskStorage::list(const std::string& folder, const std::string& file) const {
  std::vector<std::pair<fs::file_time_type, std::string>> found;
  std::error_code error;
  for (const fs::directory_entry& entry : fs::directory_iterator(path_of(folder), error)) {
    const fs::file_time_type written = fs::last_write_time(entry.path() / file, error);
    if (!error) found.emplace_back(written, entry.path().filename().string());
  }
  std::ranges::sort(found, std::greater{});
  std::vector<std::string> names(found.size());
  std::ranges::transform(found, names.begin(), [](const auto& item) { return item.second; });
  return names;
}

std::unique_ptr<Storage::Lock> DiskStorage::lock(const std::string& folder) {
  os::make_private_folder(path_of(folder));
  std::optional<os::Descriptor> descriptor = os::try_lock_folder(path_of(folder));
  return descriptor ? std::make_unique<FolderLock>(std::move(*descriptor)) : nullptr;
}

void DiskStorage::remove(const std::string& folder) {
  if (const std::error_code error = os::remove_folder(path_of(folder))) throw InputError(error.message());
}

}  // namespace sette::gui
