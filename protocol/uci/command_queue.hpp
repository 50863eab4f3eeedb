#pragma once

#include <atomic>
#include <chrono>
#include <condition_variable>
#include <cstdint>
#include <deque>
#include <functional>
#include <mutex>
#include <optional>

#include "protocol/wire/line_buffer.hpp"

namespace sette::uci {

// The queue between the thread that reads commands and the thread that carries them out.
// It holds the protocol's rules on what waits for a search, and what ends one.
class CommandQueue {
 public:
  // While one of these lives, the command last taken is a search.
  class Search {
   public:
    Search(CommandQueue& queue, bool unbounded);
    Search(const Search&) = delete;
    Search& operator=(const Search&) = delete;
    ~Search();

    [[nodiscard]] const std::atomic<bool>& stop() const { return queue_.stop_; }
    // False if the time passes first.
    [[nodiscard]] bool wait_for_stop(std::chrono::milliseconds time) const;

   private:
    CommandQueue& queue_;
  };

  // Posts the lines that arrive within that time, and may return sooner.
  using Poll = std::function<void(std::chrono::milliseconds)>;

  // `answer_ready` answers an `isready` that need not wait for the search. With a `poll` there is no reading thread,
  // and each wait calls that instead.
  explicit CommandQueue(std::function<void()> answer_ready, Poll poll = {})
      : answer_ready_(std::move(answer_ready)), poll_(std::move(poll)) {}

  // The reading thread calls these two. post() returns false after `quit`.
  bool post(wire::Line line);
  void close();

  // Waits for the next command. Nothing, once the queue is closed and empty.
  std::optional<wire::Line> take();

 private:
  enum class Activity : std::uint8_t { Other, BoundedSearch, UnboundedSearch };

  wire::Line pop();
  void serve_during_search();

  std::function<void()> answer_ready_;
  Poll poll_;
  std::mutex mutex_;
  std::condition_variable changed_;
  std::deque<wire::Line> waiting_;
  std::size_t waiting_bytes_ = 0;
  std::size_t waiting_stops_ = 0;  // each of them ends every search before it
  bool closed_ = false;
  Activity activity_ = Activity::Other;
  std::atomic<bool> stop_ = false;
};

}  // namespace sette::uci
