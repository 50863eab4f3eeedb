#include "protocol/uci/command_queue.hpp"

#include "protocol/wire/words.hpp"

namespace sette::uci {
namespace {

// Past this the reader waits, so that a flood of commands cannot use up the memory.
constexpr std::size_t kMostWaitingBytes = std::size_t{16} << 20;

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

bool Inbox::post(wire::Line line) {
  if (is_ignored(line)) return true;
  const bool quit = is(line, "quit");
  std::unique_lock hold(mutex_);
  changed_.wait(hold, [&] { return waiting_bytes_ < kMostWaitingBytes; });
  if (ends_searches(line)) ++waiting_stops_;
  waiting_bytes_ += bytes_of(waiting_.emplace_back(std::move(line)));
  attend_to_search();
  return !quit;
}

void Inbox::close() {
  const std::scoped_lock hold(mutex_);
  closed_ = true;
  attend_to_search();
}

std::optional<wire::Line> Inbox::take() {
  std::unique_lock hold(mutex_);
  changed_.wait(hold, [&] { return !waiting_.empty() || closed_; });
  if (waiting_.empty()) return std::nullopt;
  changed_.notify_all();
  return pop();
}

wire::Line Inbox::pop() {
  waiting_bytes_ -= bytes_of(waiting_.front());
  if (ends_searches(waiting_.front())) --waiting_stops_;
  wire::Line line = std::move(waiting_.front());
  waiting_.pop_front();
  return line;
}

void Inbox::attend_to_search() {
  if (activity_ != Activity::Other) {
    for (; !waiting_.empty() && is(waiting_.front(), "isready"); pop()) answer_ready_();
    const bool in_the_way = activity_ == Activity::UnboundedSearch && (closed_ || !waiting_.empty());
    if (waiting_stops_ > 0 || in_the_way) stop_ = true;
  }
  changed_.notify_all();
}

Inbox::Search::Search(Inbox& inbox, bool unbounded) : inbox_(inbox) {
  const std::scoped_lock hold(inbox_.mutex_);
  inbox_.activity_ = unbounded ? Activity::UnboundedSearch : Activity::BoundedSearch;
  inbox_.stop_ = false;
  inbox_.attend_to_search();
}

Inbox::Search::~Search() {
  const std::scoped_lock hold(inbox_.mutex_);
  inbox_.activity_ = Activity::Other;
}

bool Inbox::Search::wait_for_stop(std::chrono::milliseconds time) const {
  std::unique_lock hold(inbox_.mutex_);
  return inbox_.changed_.wait_for(hold, time, [&] { return inbox_.stop_.load(); });
}

}  // namespace sette::uci
