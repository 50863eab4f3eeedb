// The parts of Boost.Asio that this folder's source files use.
#pragma once

// clang-format off: Boost.Asio 1.74 needs <utility> first
#include <utility>
// clang-format on

#include <boost/asio/executor_work_guard.hpp>
#include <boost/asio/io_context.hpp>
#include <boost/asio/ip/host_name.hpp>
#include <boost/asio/ip/tcp.hpp>
#include <boost/asio/ip/v6_only.hpp>
#include <boost/asio/write.hpp>
#ifdef _WIN32
#include <boost/asio/windows/basic_stream_handle.hpp>
#else
#include <boost/asio/posix/stream_descriptor.hpp>
#endif

namespace sette::os {

namespace asio = boost::asio;
using boost::system::error_code;

// Asio's own names for these can hold any executor, which is slow to compile.
using Executor = asio::io_context::executor_type;
#ifdef _WIN32
using PipeEnd = asio::windows::basic_stream_handle<Executor>;
#else
using PipeEnd = asio::posix::basic_stream_descriptor<Executor>;
#endif
using TcpSocket = asio::basic_stream_socket<asio::ip::tcp, Executor>;
using TcpAcceptor = asio::basic_socket_acceptor<asio::ip::tcp, Executor>;
using TcpResolver = asio::ip::basic_resolver<asio::ip::tcp, Executor>;

}  // namespace sette::os
