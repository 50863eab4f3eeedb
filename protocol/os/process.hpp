#pragma once

#include <chrono>
#include <optional>
#include <string>

#include "protocol/os/command.hpp"
#include "protocol/os/descriptor.hpp"

namespace sette::os {

// Shows a link in the user's browser, if there is one. The browser outlasts this process.
void open_browser(const std::string& link);

// A child process in a process group of its own, all of which is killed with this object. It inherits only its
// standard streams, so it sees the end of its input even if this process is killed outright. On Windows the group is
// a job object, which dies then too.
class Process {
 public:
  // Throws InputError if it cannot be started.
  explicit Process(const Command& command);
  Process(const Process&) = delete;
  Process& operator=(const Process&) = delete;
  ~Process();

  // How it ended, such as "exited with status 1", if it does within this time.
  [[nodiscard]] std::optional<std::string> wait_for_exit(std::chrono::milliseconds timeout) const;

  // Our ends of its standard streams.
  Descriptor input;
  Descriptor output;
  Descriptor errors;

 private:
#ifdef _WIN32
  Descriptor job_;
  Descriptor process_;
#else
  int pid_ = 0;
#endif
};

}  // namespace sette::os
