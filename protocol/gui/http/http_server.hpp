#pragma once

#include <atomic>
#include <memory>
#include <optional>
#include <string>
#include <vector>

#include "protocol/gui/session/api.hpp"

namespace sette::gui {

// The page's files and its requests, over HTTP.
class HttpServer {
 public:
  // Takes the port, or with 0 any free one, on loopback unless there is an address. Throws InputError.
  HttpServer(const std::optional<std::string>& address, int port);
  HttpServer(const HttpServer&) = delete;
  HttpServer& operator=(const HttpServer&) = delete;
  ~HttpServer();

  [[nodiscard]] std::vector<std::string> links() const;

  // Until `stop` is set.
  void serve(const Services& services, const std::atomic<bool>& stop);

 private:
  struct Parts;
  std::unique_ptr<Parts> parts_;
};

}  // namespace sette::gui
