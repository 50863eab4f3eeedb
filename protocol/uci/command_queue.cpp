#include "protocol/uci/command_queue.hpp"

#include "engine/util/time.hpp"
#include "protocol/wire/words.hpp"

namespace sette::uci {
namespace {

// Past this the reader waits, so that a flood of commands cannot use up the memory.
constexpr std::size_t kMaxWaitingBytes = std::size_t{16} << 20;

bool is(const wire::Line& line, std::string_view command) {
  return !line.too_long && wire::Words(line.text).accept(command);
}

bool is_ignored(const wire::Line& line) {
  const bool empty = !line.too_long && wire::Words(line.text).done();
  return empty || is(line, "debug") || is(line, "register") || is(line, "ponderhit");
}

bool ends_searches(const wire::Line& line) { return is(line, "stop") || is(line, "quit"); }

std::size_t bytes_of(const wire::Line& line) { return sizeof(line) + line.text.capacity(); }

}  // namespace

bool CommandQueue::post(wire::Line line) {
  if (is_ignored(line)) return true;
  const bool quit = is(line, "quit");
  std::unique_lock lock(mutex_);
  changed_.wait(lock, [&] { return poll_ || waiting_bytes_ < kMaxWaitingBytes; });
  if (ends_searches(line)) ++waiting_stops_;
  waiting_bytes_ += bytes_of(waiting_.emplace_back(std::move(line)));
  serve_during_search();
  return !quit;
}

void CommandQueue::close() {
  const std::scoped_lock lock(mutex_);
  closed_ = true;
  serve_during_search();
}

std::optional<wire::Line> CommandQueue::take() {
  while (poll_ && waiting_.empty() && !closed_) poll_(std::chrono::hours{1});
  std::unique_lock lock(mutex_);
  changed_.wait(lock, [&] { return !waiting_.empty() || closed_; });
  if (waiting_.empty()) return std::nullopt;
  changed_.notify_all();
  return pop();
}

wire::Line CommandQueue::pop() {
  waiting_bytes_ -= bytes_of(waiting_.front());
  if (ends_searches(waiting_.front())) --waiting_stops_;
  wire::Line line = std::move(waiting_.front());
  waiting_.pop_front();
  return line;
}

void CommandQueue::serve_during_search() {
  if (activity_ != Activity::Other) {
    for (; !waiting_.empty() && is(waiting_.front(), "isready"); pop()) answer_ready_();
    const bool in_the_way = activity_ == Activity::UnboundedSearch && (closed_ || !waiting_.empty());
    if (waiting_stops_ > 0 || in_the_way) stop_ = true;
  }
  changed_.notify_all();
}

CommandQueue::Search::Search(CommandQueue& queue, bool unbounded) : queue_(queue) {
  const std::scoped_lock lock(queue_.mutex_);
  queue_.activity_ = unbounded ? Activity::UnboundedSearch : Activity::BoundedSearch;
  queue_.stop_ = false;
  queue_.serve_during_search();
}

CommandQueue::Search::~Search() {
  const std::scoped_lock lock(queue_.mutex_);
  queue_.activity_ = Activity::Other;
}

bool CommandQueue::Search::wait_for_stop(std::chrono::milliseconds time) const {
  if (queue_.poll_) {
    const Clock::time_point end = Clock::now() + time;
    while (!queue_.stop_ && Clock::now() < end) queue_.poll_(std::chrono::ceil<Milliseconds>(end - Clock::now()));
    return queue_.stop_;
  }
  std::unique_lock lock(queue_.mutex_);
  return queue_.changed_.wait_for(lock, time, [&] { return queue_.stop_.load(); });
}

}  // namespace sette::uci
