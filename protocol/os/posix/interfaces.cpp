#include <ifaddrs.h>
#include <netdb.h>
#include <netinet/in.h>

#include <array>

#include "protocol/os/network.hpp"

namespace sette::os {

std::vector<std::string> interface_addresses(IpVersion version) {
  const int family = version == IpVersion::V4 ? AF_INET : AF_INET6;
  const socklen_t size = version == IpVersion::V4 ? sizeof(sockaddr_in) : sizeof(sockaddr_in6);
  std::vector<std::string> addresses;
  ifaddrs* list = nullptr;
  if (getifaddrs(&list) != 0) return addresses;
  for (const ifaddrs* entry = list; entry != nullptr; entry = entry->ifa_next) {
    std::array<char, NI_MAXHOST> name{};
    if (entry->ifa_addr == nullptr || entry->ifa_addr->sa_family != family) continue;
    if (getnameinfo(entry->ifa_addr, size, name.data(), name.size(), nullptr, 0, NI_NUMERICHOST) == 0)
      addresses.emplace_back(name.data());
  }
  freeifaddrs(list);
  return addresses;
}

}  // namespace sette::os
