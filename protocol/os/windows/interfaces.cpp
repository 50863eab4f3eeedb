// clang-format off: iphlpapi.h needs Winsock first
#include <winsock2.h>
#include <ws2tcpip.h>
#include <iphlpapi.h>
// clang-format on

#include <array>

#include "protocol/os/network.hpp"

namespace sette::os {
namespace {

// A linked list that starts at the front, with room for all that it points to. Empty after a failure.
std::vector<IP_ADAPTER_ADDRESSES> list_adapters(ULONG family) {
  std::vector<IP_ADAPTER_ADDRESSES> list;
  ULONG outcome = ERROR_BUFFER_OVERFLOW;
  for (ULONG bytes = 1 << 14; outcome == ERROR_BUFFER_OVERFLOW;) {
    list.resize((bytes / sizeof(IP_ADAPTER_ADDRESSES)) + 1);
    outcome = GetAdaptersAddresses(family, GAA_FLAG_SKIP_DNS_SERVER, nullptr, list.data(), &bytes);
  }
  if (outcome != NO_ERROR) list.clear();
  return list;
}

}  // namespace

std::vector<std::string> interface_addresses(IpVersion version) {
  const std::vector<IP_ADAPTER_ADDRESSES> list = list_adapters(version == IpVersion::V4 ? AF_INET : AF_INET6);
  std::vector<std::string> addresses;
  for (const auto* adapter = list.empty() ? nullptr : list.data(); adapter != nullptr; adapter = adapter->Next) {
    if (adapter->OperStatus != IfOperStatusUp) continue;  // one that is unplugged still has an address
    for (const auto* entry = adapter->FirstUnicastAddress; entry != nullptr; entry = entry->Next) {
      std::array<char, NI_MAXHOST> name{};
      const auto [address, size] = entry->Address;
      if (getnameinfo(address, size, name.data(), NI_MAXHOST, nullptr, 0, NI_NUMERICHOST) == 0)
        addresses.emplace_back(name.data());
    }
  }
  return addresses;
}

}  // namespace sette::os
