#pragma once

#include <httplib.h>

#include <optional>
#include <string>
#include <vector>

namespace sette::gui {

inline constexpr std::size_t kMaxBody = std::size_t{4} << 20;

struct Refusal {
  int status;
  std::string cause;
};

// Decides from a request's head alone whether to serve it. Other sites can make a browser send requests to this
// machine, under its own name or one of theirs, so both names are checked.
class AccessGuard {
 public:
  // With a `public_address`, every request needs the token.
  AccessGuard(const std::optional<std::string>& public_address, int port);

  // The links to print.
  [[nodiscard]] std::vector<std::string> links() const;

  [[nodiscard]] std::optional<Refusal> refusal_of(const httplib::Request& request) const;
  // Lets a browser that has been given the token go on without it.
  void grant_cookie(httplib::Response& response) const;

 private:
  [[nodiscard]] bool is_own_host(const std::string& host) const;
  [[nodiscard]] bool has_token(const httplib::Request& request) const;
  [[nodiscard]] std::string cookie() const;

  int port_;
  std::string token_;
  std::vector<std::string> addresses_;  // as a URL spells them
  std::vector<std::string> aliases_;
};

}  // namespace sette::gui
