#pragma once

#include <csignal>
#include <filesystem>
#include <iostream>

#include "protocol/cli/flags.hpp"
#include "protocol/wire/replies.hpp"

namespace sette::cli {

// The file that this process runs, or where that cannot be told, a name to look for on PATH.
inline std::filesystem::path own_program() {
  std::error_code unknown;
  const std::filesystem::path self = std::filesystem::read_symlink("/proc/self/exe", unknown);
  return unknown ? "sette" : self;
}

// Returns the exit status. What `run` throws becomes one line on standard error.
inline int run_program(int (*run)(const Arguments&), const Arguments& arguments) {
  constexpr int kRefused = 2;
  try {
    static_cast<void>(std::signal(SIGPIPE, SIG_IGN));  // a closed pipe is reported where the write fails
    return run(arguments);
  } catch (const std::exception& error) {
    std::cerr << "sette: " << wire::printable(error.what()) << '\n';
    return kRefused;
  }
}

}  // namespace sette::cli
