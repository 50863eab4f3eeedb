#pragma once

#include "engine/util/json.hpp"
#include "protocol/gui/browser/host.hpp"
#include "protocol/gui/store/storage.hpp"

namespace sette::gui {

// The host has every text in memory, and copies each change to IndexedDB. It also keeps other tabs out.
class HostStorage final : public Storage {
 public:
  explicit HostStorage(const Host& host) : host_(host) {}

  [[nodiscard]] std::string label(const std::string& key) const override { return key; }

  [[nodiscard]] std::optional<std::string> read(const std::string& key) const override {
    const Json text = host_("read", Json::array({key}));
    return text.is_string() ? std::optional(text.get<std::string>()) : std::nullopt;
  }

  void write(const std::string& key, std::string_view text) override { host_("write", Json::array({key, text})); }

  [[nodiscard]] std::vector<std::string> list(const std::string& folder, const std::string& file) const override {
    return host_("list", Json::array({folder, file})).get<std::vector<std::string>>();
  }

  std::unique_ptr<Lock> lock(const std::string& /*folder*/) override { return std::make_unique<Lock>(); }

  void remove(const std::string& folder) override { host_("remove", Json::array({folder})); }

 private:
  const Host& host_;
};

}  // namespace sette::gui
