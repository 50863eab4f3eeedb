#include "protocol/gui/desktop/disk_storage.hpp"

#include <algorithm>

#include "engine/util/error.hpp"
#include "protocol/os/files.hpp"

namespace sette::gui {
namespace {

namespace fs = std::filesystem;

class FolderLock final : public Storage::Lock {
 public:
  explicit FolderLock(os::Descriptor descriptor) : descriptor_(std::move(descriptor)) {}

 private:
  os::Descriptor descriptor_;
};

}  // namespace

DiskStorage::DiskStorage(const fs::path& folder) : folder_(fs::absolute(folder / "games").parent_path()) {
  os::make_private_folder(path_of("games"));
}

std::string DiskStorage::label(const std::string& key) const { return "file '" + path_of(key).string() + "'"; }

std::optional<std::string> DiskStorage::read(const std::string& key) const {
  constexpr std::size_t kMaxMebibytes = 64;
  std::error_code unknown;
  if (!fs::exists(path_of(key), unknown)) return std::nullopt;
  return in_context(label(key), [&] { return os::read_file(path_of(key), kMaxMebibytes); });
}

void DiskStorage::write(const std::string& key, std::string_view text) { os::replace_file(path_of(key), text); }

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
  std::error_code error;
  fs::remove_all(path_of(folder), error);
  if (error) throw InputError(error.message());
}

}  // namespace sette::gui
