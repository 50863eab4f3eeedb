#include "protocol/client/line_pipe.hpp"

// clang-format off: Boost.Asio 1.74 needs <utility> first
#include <utility>
#include <boost/asio/executor_work_guard.hpp>
#include <boost/asio/io_context.hpp>
#include <boost/asio/posix/stream_descriptor.hpp>
#include <boost/asio/write.hpp>
// clang-format on

#include <array>
#include <deque>

#include "engine/util/text.hpp"
#include "protocol/client/engine_fault.hpp"
#include "protocol/os/process.hpp"
#include "protocol/wire/line_buffer.hpp"

namespace sette::match {
namespace {

namespace asio = boost::asio;
using boost::system::error_code;
using namespace std::chrono_literals;

// What an engine may print in answer to one request: this much, and as much again for every four seconds.
constexpr std::size_t kAllowance = std::size_t{4} << 20;

}  // namespace

class LinePipe::Pipes {
 public:
  Pipes(const Command& command, const std::atomic<bool>& cancel, LineLogger logger)
      : cancel_(cancel), logger_(std::move(logger)), process_(command) {
    read(output_);
    read(errors_);
  }

  void send(std::string_view line) {
    if (logger_) logger_('>', line);
    queued_.append(line).push_back('\n');
    asked_at_ = Clock::now();
    bytes_since_asked_ = 0;
  }

  std::optional<std::string> receive(Clock::time_point deadline) {
    write();
    for (bool late = false; received_.empty() || flooded_;) {
      if (cancel_) throw Cancelled();
      if (flooded_) throw EngineFault(EngineFault::Kind::Flood, "it floods its " + *flooded_);
      if (output_.ended) throw EngineFault(EngineFault::Kind::Crash, describe_end());
      if (late) return std::nullopt;
      late = Clock::now() >= deadline;
      // One last look after the deadline: the runner may have been the one kept from running.
      late ? context_.poll_one() : context_.run_one_until(std::min(deadline, Clock::now() + 50ms));
    }
    std::string line = std::move(received_.front());
    received_.pop_front();
    return line;
  }

  std::optional<std::string> finish(std::chrono::milliseconds timeout, bool close_input) {
    const Clock::time_point deadline = Clock::now() + timeout;
    write();
    while (!writing_.empty() && Clock::now() < deadline) context_.run_one_until(deadline);
    if (close_input) ::close(input_.release());
    while (!output_.ended && !flooded_ && Clock::now() < deadline) context_.run_one_until(deadline);
    return process_.wait_for_end(std::chrono::ceil<std::chrono::milliseconds>(deadline - Clock::now()));
  }

 private:
  struct Source {
    Source(asio::io_context& context, Descriptor& descriptor) : pipe(context, descriptor.release()) {}

    asio::posix::stream_descriptor pipe;
    std::array<char, std::size_t{1} << 14> bytes{};
    wire::LineBuffer lines;
    bool ended = false;
  };

  void write() {
    if (!writing_.empty() || queued_.empty()) return;
    std::swap(writing_, queued_);
    // A failure is not reported here: an engine that has stopped reading ends or misses its deadline.
    asio::async_write(input_, asio::buffer(writing_), [this](error_code, std::size_t) {
      writing_.clear();
      write();
    });
  }

  void read(Source& source) {
    source.pipe.async_read_some(asio::buffer(source.bytes), [this, &source](error_code fault, std::size_t size) {
      for (std::string_view bytes(source.bytes.data(), size); !bytes.empty();) take(source, source.lines.next(bytes));
      bytes_since_asked_ += size;
      if (bytes_since_asked_ > kAllowance * static_cast<std::size_t>(1 + ((Clock::now() - asked_at_) / 4s))) {
        flooded_ = name_of(source);
      }
      source.ended = fault.failed();
      if (source.ended) take(source, source.lines.finish());
      if (!source.ended && !flooded_) read(source);
    });
  }

  void take(const Source& source, std::optional<wire::Line> line) {
    if (!line) return;
    if (line->too_long) flooded_ = name_of(source);
    if (logger_) logger_(&source == &output_ ? '<' : '!', line->text);
    if (&source == &output_) {
      received_.push_back(std::move(line->text));
    } else if (!line->text.empty()) {
      last_complaint_ = std::move(line->text);
    }
  }

  [[nodiscard]] std::string name_of(const Source& source) const {
    return &source == &output_ ? "standard output" : "standard error";
  }

  std::string describe_end() {
    const std::string end = "it " + process_.wait_for_end(200ms).value_or("closed its output");
    context_.poll();
    return last_complaint_.empty() ? end : end + " after saying " + quote(last_complaint_);
  }

  const std::atomic<bool>& cancel_;
  LineLogger logger_;
  Process process_;
  asio::io_context context_{1};
  asio::executor_work_guard<asio::io_context::executor_type> keep_waiting_{context_.get_executor()};
  asio::posix::stream_descriptor input_{context_, process_.input.release()};
  Source output_{context_, process_.output};
  Source errors_{context_, process_.errors};
  std::string queued_;
  std::string writing_;
  std::deque<std::string> received_;
  std::string last_complaint_;
  Clock::time_point asked_at_ = Clock::now();
  std::size_t bytes_since_asked_ = 0;
  std::optional<std::string> flooded_;
};

LinePipe::LinePipe(const Command& command, const std::atomic<bool>& cancel, LineLogger logger)
    : pipes_(std::make_unique<Pipes>(command, cancel, std::move(logger))) {}

LinePipe::~LinePipe() = default;

void LinePipe::send(std::string_view line) { pipes_->send(line); }

std::optional<std::string> LinePipe::receive(Clock::time_point deadline) { return pipes_->receive(deadline); }

std::optional<std::string> LinePipe::finish(std::chrono::milliseconds timeout, bool close_input) {
  return pipes_->finish(timeout, close_input);
}

}  // namespace sette::match
