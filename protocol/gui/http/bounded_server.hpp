#pragma once

#include <httplib.h>

namespace sette::gui {

// cpp-httplib's server, with what its defaults lack: a port of its own, a cap on a request's head, and no connection
// that holds a thread for long.
class BoundedServer : public httplib::Server {
 public:
  BoundedServer();

 private:
  bool process_and_close_socket(socket_t socket) override;
  template <class Self>
  static bool serve_request(Self& self, httplib::Stream& stream);
};

}  // namespace sette::gui
