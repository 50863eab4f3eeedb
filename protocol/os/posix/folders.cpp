#include "protocol/os/folders.hpp"

#include "engine/util/error.hpp"

namespace sette::os {

void sync_name(const std::filesystem::path& path) {
  const Descriptor folder(std::filesystem::absolute(path).parent_path(), Descriptor::Mode::Read);
  static_cast<void>(folder.sync());  // a folder that may be written to need not be readable
}

std::optional<Descriptor> try_lock_folder(const std::filesystem::path& folder) {
  Descriptor descriptor(folder, Descriptor::Mode::Read);
  if (!descriptor.is_open()) throw InputError("cannot open the folder '" + folder.string() + "': " + system_message());
  return descriptor.try_lock() ? std::optional(std::move(descriptor)) : std::nullopt;
}

}  // namespace sette::os
