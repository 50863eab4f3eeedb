#pragma once

#include <memory>
#include <string>
#include <string_view>

namespace spdlog {
class logger;  // NOLINT(readability-identifier-naming)
}

namespace sette::wire {

// A file to which the protocol's lines are appended, each with its time. Any thread may write to it.
class TrafficLog {
 public:
  // Throws InputError if the file cannot be opened.
  explicit TrafficLog(const std::string& path);

  void note(std::string_view label, std::string_view line) const;

 private:
  std::shared_ptr<spdlog::logger> logger_;
};

}  // namespace sette::wire
