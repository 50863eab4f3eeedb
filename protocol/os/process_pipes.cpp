#include "protocol/os/process_pipes.hpp"

#include <array>
#include <tuple>

#include "protocol/os/asio.hpp"
#include "protocol/os/process.hpp"

namespace sette::os {

struct ProcessPipes::State {
  using Buffer = std::array<char, std::size_t{1} << 14>;

  struct Source {
    Stream stream;
    PipeEnd pipe;
    Buffer& bytes;
  };

  State(const Command& command, OnBytes receiver) : on_bytes(std::move(receiver)), process(command) {
    read(output);
    read(errors);
  }

  void read(Source& source) {
    source.pipe.async_read_some(asio::buffer(source.bytes), [this, &source](error_code error, std::size_t size) {
      const bool empty_write = !error && size == 0;  // Windows passes those on
      if (empty_write || (on_bytes(source.stream, {source.bytes.data(), error ? 0 : size}) && !error)) read(source);
    });
  }

  void write_queued() {
    if (!writing.empty() || queued.empty()) return;
    std::swap(writing, queued);
    asio::async_write(input, asio::buffer(writing), [this](error_code, std::size_t) {
      writing.clear();
      write_queued();
    });
  }

  OnBytes on_bytes;
  // These outlast the context, since Windows uses a buffer until the context has collected its operation.
  Buffer output_bytes{};
  Buffer error_bytes{};
  std::string queued;
  std::string writing;
  Process process;
  asio::io_context context{1};
  asio::executor_work_guard<Executor> keep_waiting{context.get_executor()};
  PipeEnd input{context, process.input.release()};
  Source output{Stream::Output, PipeEnd(context, process.output.release()), output_bytes};
  Source errors{Stream::Errors, PipeEnd(context, process.errors.release()), error_bytes};
};

ProcessPipes::ProcessPipes(const Command& command, OnBytes on_bytes)
    : state_(std::make_unique<State>(command, std::move(on_bytes))) {}

ProcessPipes::~ProcessPipes() = default;

void ProcessPipes::write(std::string_view bytes) {
  state_->queued += bytes;
  state_->write_queued();
}

bool ProcessPipes::is_writing() const { return !state_->writing.empty(); }

void ProcessPipes::close_input() {
  error_code unknown;
  std::ignore = state_->input.close(unknown);
}

void ProcessPipes::wait_until(Clock::time_point deadline) { state_->context.run_one_until(deadline); }

bool ProcessPipes::poll() { return state_->context.poll_one() > 0; }

std::optional<std::string> ProcessPipes::wait_for_exit(Milliseconds timeout) const {
  return state_->process.wait_for_exit(timeout);
}

}  // namespace sette::os
