#include "protocol/uci/console.hpp"

#include <spdlog/logger.h>
#include <spdlog/sinks/basic_file_sink.h>

#include <filesystem>

#include "engine/error.hpp"
#include "protocol/wire/replies.hpp"

namespace sette::uci {
namespace {

std::shared_ptr<spdlog::logger> open_log(const std::string& path) {
  // spdlog would make a mistyped folder, and opening a pipe could block the engine for good.
  std::error_code unknown;
  const std::filesystem::path folder = std::filesystem::path(path).parent_path();
  if (!folder.empty() && !std::filesystem::is_directory(folder, unknown)) {
    throw InputError("cannot write to '" + path + "': its folder does not exist");
  }
  if (std::filesystem::is_fifo(path, unknown) && path != "/dev/stderr") {
    throw InputError("cannot write to '" + path + "': it is a pipe");
  }
  try {
    auto log = std::make_shared<spdlog::logger>("sette", std::make_shared<spdlog::sinks::basic_file_sink_st>(path));
    log->set_pattern("%Y-%m-%d %H:%M:%S.%e %v");
    log->flush_on(spdlog::level::info);
    return log;
  } catch (const spdlog::spdlog_ex& error) {
    throw InputError(error.what());
  }
}

}  // namespace

void Console::send(std::string_view line) {
  const std::scoped_lock hold(mutex_);
  write_(line);
  if (log_) log_->log(spdlog::level::info, "< " + std::string(line));
}

void Console::log_received(std::string_view line) {
  const std::scoped_lock hold(mutex_);
  if (log_) log_->log(spdlog::level::info, "> " + wire::printable(line));
}

void Console::log_to(const std::string& path) {
  std::shared_ptr<spdlog::logger> log = path.empty() ? nullptr : open_log(path);
  const std::scoped_lock hold(mutex_);
  log_ = std::move(log);
}

}  // namespace sette::uci
