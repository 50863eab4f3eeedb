#include "protocol/os/network.hpp"

#include <array>
#include <thread>
#include <tuple>

#include "engine/util/error.hpp"
#include "engine/util/text.hpp"
#include "protocol/os/asio.hpp"
#include "protocol/os/platform.hpp"

namespace sette::os {
namespace {

using asio::ip::tcp;

// Runs the one operation that has been started on `object`, and cancels it at the deadline.
template <class Object>
void run_until(asio::io_context& context, Object& object, Clock::time_point deadline) {
  context.restart();
  context.run_until(deadline);
  if (context.stopped()) return;
  object.cancel();
  context.run();
}

void listen_on(TcpAcceptor& acceptor, const tcp::endpoint& endpoint) {
  acceptor.close();
  acceptor.open(endpoint.protocol());
  // On Windows this would share a port that is in use, and a restart does not need it.
  if (!kWindows) acceptor.set_option(asio::socket_base::reuse_address(true));
  if (endpoint.protocol() == tcp::v6()) acceptor.set_option(asio::ip::v6_only(false));
  acceptor.bind(endpoint);
  acceptor.listen();
}

}  // namespace

struct Socket::State {
  asio::io_context context{1};
  TcpSocket socket{context};
  std::array<char, std::size_t{1} << 16> bytes{};
};

Socket::Socket() : state_(std::make_unique<State>()) {}

Socket::~Socket() = default;

std::optional<std::string_view> Socket::read(Clock::time_point deadline) {
  std::optional<std::string_view> received;
  state_->socket.async_read_some(asio::buffer(state_->bytes), [&](error_code error, std::size_t size) {
    if (error != asio::error::operation_aborted) received.emplace(state_->bytes.data(), size);
  });
  run_until(state_->context, state_->socket, deadline);
  return received;
}

bool Socket::write(std::string_view bytes, Clock::time_point deadline) {
  // Piece by piece, since a cancellation that falls between the pieces of an async_write is lost.
  for (bool failed = false; !failed && !bytes.empty() && Clock::now() < deadline;) {
    state_->socket.async_write_some(asio::buffer(bytes.data(), bytes.size()), [&](error_code error, std::size_t size) {
      bytes.remove_prefix(size);
      failed = error.failed();
    });
    run_until(state_->context, state_->socket, deadline);
  }
  return bytes.empty();
}

void Socket::finish_writing() {
  error_code gone;
  std::ignore = state_->socket.shutdown(TcpSocket::shutdown_send, gone);
}

struct Listener::State {
  asio::io_context context{1};
  TcpAcceptor acceptor{context};
};

Listener::Listener(const std::string& address, int port) : state_(std::make_unique<State>()) {
  const std::string number = std::to_string(port);
  error_code error;
  for (const auto& entry : TcpResolver(state_->context).resolve(address, number, TcpResolver::passive, error)) {
    try {
      listen_on(state_->acceptor, entry.endpoint());
      return;
    } catch (const boost::system::system_error& failure) {
      error = failure.code();
    }
  }
  if (error == asio::error::address_in_use) {
    throw InputError("port " + number + " is in use; choose another with --port, or --port 0 for any");
  }
  throw InputError("cannot listen on " + quote(address) + ", port " + number + ": " +
                   (error == asio::error::access_denied ? error.message() : "it is not an address of this machine"));
}

Listener::~Listener() = default;

int Listener::port() const { return state_->acceptor.local_endpoint().port(); }

std::unique_ptr<Socket> Listener::accept(Clock::time_point deadline) {
  try {
    std::unique_ptr<Socket> accepted(new Socket());
    TcpSocket& socket = accepted->state_->socket;
    error_code outcome;
    state_->acceptor.async_accept(socket, [&](error_code error) { outcome = error; });
    run_until(state_->context, state_->acceptor, deadline);
    if (!outcome) {
      socket.set_option(tcp::no_delay(true));
      return accepted;
    }
  } catch (const boost::system::system_error&) {  // NOLINT(bugprone-empty-catch)
    // It may have run out of descriptors, and those come free again.
  }
  std::this_thread::sleep_until(deadline);
  return nullptr;
}

std::string host_name() {
  error_code unknown;
  return asio::ip::host_name(unknown);
}

}  // namespace sette::os
