#include "protocol/wire/traffic_log.hpp"

#include <spdlog/logger.h>
#include <spdlog/sinks/basic_file_sink.h>

#include <filesystem>
#include <fstream>
#include <stdexcept>

#include "engine/util/error.hpp"
#include "protocol/wire/replies.hpp"

namespace sette::wire {
namespace {

// spdlog would make a mistyped folder, and version 1.9 crashes on a file that it cannot open. Opening a named pipe
// could block for good.
void check_writable(const std::string& path) {
  const auto refusal = [&](const std::string& cause) { return InputError("cannot write to '" + path + "': " + cause); };
  std::error_code unknown;
  const std::filesystem::path folder = std::filesystem::path(path).parent_path();
  if (!folder.empty() && !std::filesystem::is_directory(folder, unknown)) throw refusal("its folder does not exist");
  if (std::filesystem::is_fifo(path, unknown) && path != "/dev/stderr") throw refusal("it is a pipe");
  if (!std::ofstream(path, std::ios::app)) throw refusal(system_message());
}

}  // namespace

TrafficLog::TrafficLog(const std::string& path) {
  check_writable(path);
  try {
    logger_ = std::make_shared<spdlog::logger>("sette", std::make_shared<spdlog::sinks::basic_file_sink_mt>(path));
  } catch (const spdlog::spdlog_ex& error) {
    throw InputError(error.what());
  }
  logger_->set_pattern("%Y-%m-%d %H:%M:%S.%f %v");
  logger_->flush_on(spdlog::level::info);
}

void TrafficLog::note(std::string_view label, std::string_view line) const {
  logger_->log(spdlog::level::info, std::string(label) + ' ' + printable(line));
}

}  // namespace sette::wire
