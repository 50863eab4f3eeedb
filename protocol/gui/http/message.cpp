#include "protocol/gui/http/message.hpp"

// clang-format off: Boost.Asio 1.74 needs <utility> first
#include <utility>
// clang-format on

#include <boost/beast/http/parser.hpp>
#include <boost/beast/http/serializer.hpp>
#include <boost/beast/http/string_body.hpp>

#include <algorithm>
#include <limits>

#include "engine/util/text.hpp"

namespace sette::gui {
namespace {

namespace http = boost::beast::http;
using namespace std::chrono_literals;

constexpr Milliseconds kHeadTimeout = 10s;
constexpr Milliseconds kIdleTimeout = 5s;
constexpr Milliseconds kPollInterval = 100ms;

// Which string_view Beast uses depends on its version.
std::string copied(boost::beast::string_view text) { return {text.data(), text.size()}; }

std::string serialized(const Response& response, bool head_only) {
  http::response<http::string_body> message;
  message.result(response.status);
  message.keep_alive(false);
  message.set(http::field::content_type, response.content_type);
  for (const auto& [name, value] : response.headers) message.set(name, value);
  message.content_length(response.body.size());
  if (!head_only) message.body() = response.body;

  std::string bytes;
  http::response_serializer<http::string_body> serializer(message);
  for (boost::beast::error_code error; !serializer.is_done() && !error;) {
    serializer.next(error, [&](boost::beast::error_code&, const auto& buffers) {
      const std::size_t before = bytes.size();
      for (const boost::asio::const_buffer part : buffers)
        bytes.append(static_cast<const char*>(part.data()), part.size());
      serializer.consume(bytes.size() - before);
    });
  }
  return bytes;
}

}  // namespace

Response refusal(unsigned status, const std::string& cause) {
  return {status, "text/plain; charset=utf-8", cause + '\n', {}};
}

struct Exchange::Parser : http::request_parser<http::string_body> {};

Exchange::Exchange(os::Socket& socket, const std::atomic<bool>& stop)
    : socket_(socket), stop_(stop), parser_(std::make_unique<Parser>()) {
  parser_->header_limit(kMaxHeadBytes);
  // The AccessGuard refuses a large body by its head, once it has checked who is asking.
  parser_->body_limit(std::numeric_limits<std::uint64_t>::max());
}

Exchange::~Exchange() = default;

std::optional<RequestHead> Exchange::read_head() {
  const Clock::time_point deadline = Clock::now() + kHeadTimeout;
  while (!parser_->is_header_done()) {
    if (!parse_more(deadline)) return std::nullopt;
  }
  const auto& request = parser_->get();
  const std::string target = copied(request.target());
  const std::size_t mark = std::min(target.find('?'), target.size());
  RequestHead head{copied(request.method_string()), target.substr(0, mark), "", {}, {}};
  if (mark < target.size()) head.query = target.substr(mark + 1);
  for (const auto& header : request) head.headers.emplace(lower(copied(header.name_string())), copied(header.value()));
  if (const auto length = parser_->content_length()) head.content_length = *length;
  return head;
}

std::optional<std::string> Exchange::read_body() {
  if (same_word(copied(parser_->get()[http::field::expect]), "100-continue")) {
    socket_.write("HTTP/1.1 100 Continue\r\n\r\n", Clock::now() + kIdleTimeout);
  }
  while (!parser_->is_done()) {
    if (!parse_more(Clock::now() + kIdleTimeout)) return std::nullopt;
  }
  return std::move(parser_->get().body());
}

bool Exchange::parse_more(Clock::time_point deadline) {
  const bool in_head = !parser_->is_header_done();
  boost::beast::error_code error = http::error::need_more;
  if (!unparsed_.empty()) {
    const std::size_t used = parser_->put(boost::asio::buffer(unparsed_), error);
    unparsed_.erase(0, used);
    parsed_bytes_ += used;
  }
  // Older versions of Beast apply their limit to each piece of a head, and not to the whole.
  if (error == http::error::header_limit || (in_head && parsed_bytes_ > kMaxHeadBytes)) {
    respond(refusal(431, "a request's headers may hold " + std::to_string(kMaxHeadBytes >> 10) +
                             " KiB at most; clear the browser's cookies for this address"));
    return false;
  }
  if (error == http::error::need_more) return receive(deadline);
  if (error) respond(refusal(400, "the request is not HTTP: " + error.message()));
  return !error;
}

bool Exchange::receive(Clock::time_point deadline) {
  while (!stop_ && Clock::now() < deadline) {
    if (const std::optional<std::string_view> bytes = socket_.read(Clock::now() + kPollInterval)) {
      unparsed_ += *bytes;
      return !bytes->empty();
    }
  }
  return false;
}

void Exchange::respond(const Response& response) {
  const bool head_only = parser_->is_header_done() && parser_->get().method() == http::verb::head;
  socket_.write(serialized(response, head_only), Clock::now() + kIdleTimeout);
  // A lingering close: with a refused body unread the connection would be reset, and the client might never see why.
  socket_.finish_writing();
  const Clock::time_point deadline = Clock::now() + 1s;
  while (Clock::now() < deadline && !socket_.read(Clock::now() + kPollInterval).value_or("").empty()) {
  }
}

}  // namespace sette::gui
