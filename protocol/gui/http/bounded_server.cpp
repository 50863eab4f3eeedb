#include "protocol/gui/http/bounded_server.hpp"

#include <poll.h>

#include <array>
#include <chrono>
#include <string_view>
#include <thread>

#include "protocol/os/descriptor.hpp"

namespace sette::gui {
namespace {

using namespace std::chrono_literals;

constexpr std::size_t kThreads = 32;
constexpr std::size_t kMaxHead = std::size_t{32} << 10;

bool readable(socket_t socket) {
  pollfd wanted{socket, POLLIN, 0};
  return poll(&wanted, 1, 100) > 0;
}

// Waits until the whole head has come, without taking it.
bool head_fits(socket_t socket, const std::atomic<socket_t>& listener) {
  std::array<char, kMaxHead> head{};
  const auto deadline = std::chrono::steady_clock::now() + 10s;
  while (listener != INVALID_SOCKET && std::chrono::steady_clock::now() < deadline) {
    if (!readable(socket)) continue;
    const ssize_t size = recv(socket, head.data(), head.size(), MSG_PEEK);
    if (size <= 0) return false;
    const std::string_view text(head.data(), static_cast<std::size_t>(size));
    if (text.find("\r\n\r\n") != std::string_view::npos) return true;
    if (text.size() == head.size()) {
      constexpr std::string_view kTooLarge =
          "HTTP/1.1 431 Request Header Fields Too Large\r\nContent-Length: 0\r\n\r\n";
      send(socket, kTooLarge.data(), kTooLarge.size(), MSG_NOSIGNAL);
      return false;
    }
    std::this_thread::sleep_for(5ms);
  }
  return false;
}

// Closing with a refused body unread would reset the connection, and the client might never see why.
void linger(socket_t socket) {
  std::array<char, 1 << 16> unread{};
  shutdown(socket, SHUT_WR);
  const auto deadline = std::chrono::steady_clock::now() + 1s;
  while (std::chrono::steady_clock::now() < deadline && readable(socket) &&
         recv(socket, unread.data(), unread.size(), 0) > 0) {
  }
}

}  // namespace

BoundedServer::BoundedServer() {
  new_task_queue = [] { return new httplib::ThreadPool(kThreads); };
  set_tcp_nodelay(true);
  set_socket_options([](socket_t socket) {  // and not SO_REUSEPORT, with which two servers would share a port
    const int yes = 1;
    setsockopt(socket, SOL_SOCKET, SO_REUSEADDR, &yes, sizeof yes);
    fcntl(socket, F_SETFD, FD_CLOEXEC);
  });
}

template <class Self>
bool BoundedServer::serve_request(Self& self, httplib::Stream& stream) {
  bool closed = false;
  const auto whole = [](httplib::Request& request) { request.ranges.clear(); };
  if constexpr (requires { self.process_request(stream, true, closed, whole); }) {
    return self.process_request(stream, true, closed, whole);
  } else {  // later versions are given both ends' addresses
    return self.process_request(stream, "", 0, "", 0, true, closed, whole);
  }
}

// One request for each connection, so that every head is measured.
bool BoundedServer::process_and_close_socket(socket_t socket) {
  const match::Descriptor pipe(socket);
  fcntl(socket, F_SETFD, FD_CLOEXEC);
  const auto serve = [this](httplib::Stream& stream) { return serve_request(*this, stream); };
  const bool served = head_fits(socket, svr_sock_) &&
                      httplib::detail::process_client_socket(socket, read_timeout_sec_, read_timeout_usec_,
                                                             write_timeout_sec_, write_timeout_usec_, serve);
  linger(socket);
  return served;
}

}  // namespace sette::gui
