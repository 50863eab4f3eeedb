#pragma once

#include <optional>
#include <string>
#include <vector>

#include "protocol/gui/http/message.hpp"

namespace sette::gui {

// Decides from a request's head alone whether to serve it. Other sites can make a browser send requests to this
// machine, under its own name (request forgery) or one of theirs (DNS rebinding), so Origin and Host are both checked.
class AccessGuard {
 public:
  // With a `public_address`, every request needs the token.
  AccessGuard(const std::optional<std::string>& public_address, int port);

  // The links to print.
  [[nodiscard]] std::vector<std::string> links() const;

  [[nodiscard]] std::optional<Response> refusal_of(const RequestHead& request) const;

  // Lets a browser that has been given the token go on without it.
  void grant_cookie(Response& response) const;

 private:
  [[nodiscard]] bool is_own_host(const std::string& host) const;
  [[nodiscard]] bool has_token(const RequestHead& request) const;
  [[nodiscard]] std::string cookie() const;

  int port_;
  std::string token_;
  std::vector<std::string> addresses_;  // as a URL spells them
  std::vector<std::string> aliases_;
};

}  // namespace sette::gui
