#pragma once

#include <map>

#include "protocol/gui/store/storage.hpp"

namespace sette::test {

class MemoryStorage final : public gui::Storage {
 public:
  [[nodiscard]] std::string label(const std::string& key) const override { return key; }
  [[nodiscard]] std::optional<std::string> read(const std::string& key) const override {
    return texts_.contains(key) ? std::optional(texts_.at(key)) : std::nullopt;
  }
  void write(const std::string& key, std::string_view text) override { texts_[key] = text; }
  [[nodiscard]] std::vector<std::string> list(const std::string& folder, const std::string& file) const override {
    std::vector<std::string> names;
    for (const auto& [key, text] : texts_) {
      if (key.ends_with(file))
        names.push_back(key.substr(folder.size() + 1, key.size() - folder.size() - file.size() - 2));
    }
    return names;
  }
  std::unique_ptr<Lock> lock(const std::string& /*folder*/) override { return std::make_unique<Lock>(); }
  void remove(const std::string& folder) override {
    std::erase_if(texts_, [&](const auto& item) { return item.first.starts_with(folder); });
  }

 private:
  std::map<std::string, std::string> texts_;
};

}  // namespace sette::test
