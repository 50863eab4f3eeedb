// HTTP/1.1 requests and responses as plain data. Boost.Beast parses and writes them, in this header's source file
// alone.
#pragma once

#include <atomic>
#include <map>
#include <memory>
#include <optional>
#include <string>
#include <string_view>

#include "protocol/os/network.hpp"

namespace sette::gui {

inline constexpr std::size_t kMaxHeadBytes = std::size_t{32} << 10;
inline constexpr std::size_t kMaxBodyBytes = std::size_t{4} << 20;

struct RequestHead {
  std::string method;
  std::string path;
  std::string query;                                // what follows the `?`
  std::multimap<std::string, std::string> headers;  // with their names in lower case
  std::optional<std::uint64_t> content_length;

  // The first of that name, or an empty string.
  [[nodiscard]] std::string header(const std::string& name) const {
    const auto [first, end] = headers.equal_range(name);
    return first == end ? "" : first->second;
  }
};

struct Response {
  unsigned status = 200;
  std::string content_type;
  std::string body;
  std::map<std::string, std::string> headers;
};

// A status with a line of text that names the cause.
Response refusal(unsigned status, const std::string& cause);

// One request and its response. The connection ends with them, so that no idle one holds a thread.
class Exchange {
 public:
  // Once `stop` is set, it waits for no more of the request.
  Exchange(os::Socket& socket, const std::atomic<bool>& stop);
  Exchange(const Exchange&) = delete;
  Exchange& operator=(const Exchange&) = delete;
  ~Exchange();

  // These give nothing if the client is gone or too slow, or has been told what is wrong with its request.
  std::optional<RequestHead> read_head();
  std::optional<std::string> read_body();

  void respond(const Response& response);

 private:
  struct Parser;

  bool parse_more(Clock::time_point deadline);
  bool receive(Clock::time_point deadline);

  os::Socket& socket_;
  const std::atomic<bool>& stop_;
  std::unique_ptr<Parser> parser_;
  std::string unparsed_;
  std::size_t parsed_bytes_ = 0;
};

}  // namespace sette::gui
