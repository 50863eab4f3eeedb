#pragma once

#include <filesystem>

#include "protocol/gui/store/storage.hpp"

namespace sette::gui {

// Each key is a file below the state folder.
class DiskStorage final : public Storage {
 public:
  // Makes the folder for games if need be. Throws InputError.
  explicit DiskStorage(const std::filesystem::path& folder);

  [[nodiscard]] std::filesystem::path path_of(const std::string& key) const { return folder_ / key; }

  [[nodiscard]] std::string label(const std::string& key) const override;
  [[nodiscard]] std::optional<std::string> read(const std::string& key) const override;
  void write(const std::string& key, std::string_view text) override;
  [[nodiscard]] std::vector<std::string> list(const std::string& folder, const std::string& file) const override;
  std::unique_ptr<Lock> lock(const std::string& folder) override;
  void remove(const std::string& folder) override;

 private:
  std::filesystem::path folder_;
};

}  // namespace sette::gui
