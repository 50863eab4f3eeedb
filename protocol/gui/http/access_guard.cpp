#include "protocol/gui/http/access_guard.hpp"

#include <fmt/format.h>
#include <ifaddrs.h>

#include <algorithm>

#include "engine/random.hpp"
#include "engine/util/text.hpp"

namespace sette::gui {
namespace {

std::string in_url(const std::string& address) {
  return address.find(':') == std::string::npos ? lower(address) : fmt::format("[{}]", lower(address));
}

// Loopback's come last, since a phone cannot use them.
std::vector<std::string> interface_addresses(int family) {
  std::vector<std::string> addresses;
  ifaddrs* list = nullptr;
  if (getifaddrs(&list) != 0) return addresses;
  for (const ifaddrs* entry = list; entry != nullptr; entry = entry->ifa_next) {
    std::array<char, NI_MAXHOST> name{};
    const socklen_t size = family == AF_INET ? sizeof(sockaddr_in) : sizeof(sockaddr_in6);
    if (entry->ifa_addr == nullptr || entry->ifa_addr->sa_family != family) continue;
    if (getnameinfo(entry->ifa_addr, size, name.data(), name.size(), nullptr, 0, NI_NUMERICHOST) != 0) continue;
    const std::string address = in_url(name.data());
    const bool loopback = address.starts_with("127.") || address == "[::1]";
    if (address.find('%') == std::string::npos)
      addresses.insert(loopback ? addresses.end() : addresses.begin(), address);
  }
  freeifaddrs(list);
  return addresses;
}

std::string machine_name() {
  std::array<char, 256> name{};
  gethostname(name.data(), name.size() - 1);
  return lower(name.data());
}

// Takes as long wherever they differ.
bool same_secret(std::string_view given, std::string_view secret) {
  if (given.size() != secret.size()) return false;
  unsigned differences = 0;
  for (std::size_t i = 0; i < secret.size(); ++i) differences |= static_cast<unsigned char>(given[i] ^ secret[i]);
  return differences == 0;
}

// cpp-httplib caps only a body that is plain and states its length.
std::optional<Refusal> refusal_of_body(const httplib::Request& request) {
  if (request.has_header("Transfer-Encoding") || request.has_header("Content-Encoding")) {
    return Refusal{411, "a body must be plain, and have a Content-Length"};
  }
  if (request.method == "GET" || request.method == "HEAD") return std::nullopt;
  if (request.method != "POST") return Refusal{405, "only GET and POST are served"};
  const std::string length = request.get_header_value("Content-Length");
  if (length.empty() || length.find_first_not_of("0123456789") != std::string::npos) {
    return Refusal{411, "a body must have a Content-Length"};
  }
  if (length.size() > 9 || std::stoul(length) > kMaxBody) {
    return Refusal{413, fmt::format("a request may hold {} MiB at most", kMaxBody >> 20)};
  }
  // No form can send this type, and another site's script may not.
  if (!request.get_header_value("Content-Type").starts_with("application/json")) return Refusal{415, "send JSON"};
  return std::nullopt;
}

}  // namespace

AccessGuard::AccessGuard(const std::optional<std::string>& public_address, int port)
    : port_(port),
      addresses_{in_url(public_address.value_or("127.0.0.1"))},
      aliases_{"localhost", "127.0.0.1", "[::1]"} {
  if (!public_address) return;
  token_ = fmt::format("{:016x}{:016x}", fresh_seed(), fresh_seed());
  aliases_.insert(aliases_.end(), {machine_name(), machine_name() + ".local"});
  for (const int family : {AF_INET, AF_INET6}) {
    const std::vector<std::string> own = interface_addresses(family);
    aliases_.insert(aliases_.end(), own.begin(), own.end());
    if (*public_address == (family == AF_INET ? "0.0.0.0" : "::") && !own.empty()) addresses_ = own;
  }
}

std::vector<std::string> AccessGuard::links() const {
  std::vector<std::string> all;
  all.reserve(addresses_.size());
  for (const std::string& address : addresses_)
    all.push_back(fmt::format("http://{}:{}/{}{}", address, port_, token_.empty() ? "" : "?token=", token_));
  return all;
}

std::optional<Refusal> AccessGuard::refusal_of(const httplib::Request& request) const {
  const std::string host = request.get_header_value("Host");
  if (request.get_header_value_count("Host") != 1 || !is_own_host(host)) return Refusal{403, "that Host is foreign"};
  if (request.has_header("Origin") && lower(request.get_header_value("Origin")) != lower("http://" + host)) {
    return Refusal{403, "that Origin is foreign"};
  }
  if (!has_token(request)) return Refusal{403, "open the link that sette gui printed, with its token"};
  return refusal_of_body(request);
}

// Any port will do, since a tunnel may change it.
bool AccessGuard::is_own_host(const std::string& host) const {
  const std::size_t colon = host.find_last_not_of("0123456789");
  const std::string name = lower(colon != std::string::npos && host[colon] == ':' ? host.substr(0, colon) : host);
  return std::ranges::count(addresses_, name) + std::ranges::count(aliases_, name) > 0;
}

bool AccessGuard::has_token(const httplib::Request& request) const {
  if (token_.empty() || same_secret(request.get_param_value("token"), token_)) return true;
  const std::string cookies = request.get_header_value("Cookie");
  return std::ranges::any_of(words(cookies, "; "),
                             [&](std::string_view given) { return same_secret(given, cookie()); });
}

std::string AccessGuard::cookie() const { return fmt::format("sette-{}={}", port_, token_); }

void AccessGuard::grant_cookie(httplib::Response& response) const {
  if (!token_.empty()) response.set_header("Set-Cookie", cookie() + "; Path=/; HttpOnly; SameSite=Lax");
}

}  // namespace sette::gui
