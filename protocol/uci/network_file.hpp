#pragma once

#include <string>

#include "engine/util/error.hpp"
#include "protocol/os/files.hpp"
#include "search/network/registry.hpp"

namespace sette::uci {

// Null for an empty path. Throws InputError, naming the file.
inline search::SharedNetwork read_network_file(const std::string& path) {
  constexpr std::size_t kMaxMebibytes = 8;
  if (path.empty()) return nullptr;
  return in_context("file '" + path + "'", [&] { return search::load_network(os::read_file(path, kMaxMebibytes)); });
}

}  // namespace sette::uci
