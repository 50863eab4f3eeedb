#include "protocol/gui/http/http_server.hpp"

#include <future>

#include "engine/util/json.hpp"
#include "engine/util/text.hpp"
#include "protocol/gui/http/access_guard.hpp"
#include "protocol/gui/http/bounded_server.hpp"
#include "protocol/gui/http/page_files.hpp"

namespace sette::gui {
namespace {

using httplib::Request;
using httplib::Response;
using Handled = httplib::Server::HandlerResponse;

int bind_server(httplib::Server& server, const std::string& address, int port) {
  errno = 0;
  const int bound = port == 0 ? server.bind_to_any_port(address) : port;
  if (port == 0 ? bound > 0 : server.bind_to_port(address, port)) return bound;
  if (errno == EADDRINUSE) {
    throw InputError("port " + std::to_string(port) + " is in use; choose another with --port, or --port 0 for any");
  }
  throw InputError("cannot listen on " + quote(address) + ", port " + std::to_string(port) + ": " +
                   (errno == EACCES ? system_message() : "it is not an address of this machine"));
}

httplib::Headers guarding_headers() {
  return {
      {"Content-Security-Policy", "default-src 'self'; base-uri 'none'; form-action 'none'; frame-ancestors 'none'"},
      {"Cross-Origin-Resource-Policy", "same-origin"},
      {"X-Content-Type-Options", "nosniff"},
      {"Referrer-Policy", "same-origin"},
      {"Cache-Control", "no-store"}};
}

void refuse(Response& response, const Refusal& refusal) {
  response.status = refusal.status;
  response.set_content(refusal.cause + '\n', "text/plain; charset=utf-8");
}

const char* type_of(std::string_view name) {
  if (name.ends_with(".js")) return "text/javascript; charset=utf-8";
  if (name.ends_with(".css")) return "text/css; charset=utf-8";
  return name.ends_with(".svg") ? "image/svg+xml" : "text/html; charset=utf-8";
}

void send_page_file(const Request& request, Response& response) {
  const std::string_view name = request.path == "/" ? "/index.html" : std::string_view(request.path);
  const auto file = std::ranges::find(page_files(), name, &PageFile::name);
  if (file == page_files().end()) {
    refuse(response, {404, "there is no such page"});
  } else {
    response.set_content(std::string(file->text), type_of(name));
  }
}

// A refusal is an answer like any other, since a browser logs every failed request as an error.
void send_answer(const Services& services, const Request& request, Response& response) {
  Json json;
  try {
    json["answer"] = answer_request(services, request.matches[1].str(), parse_json(request.body));
  } catch (const std::exception& error) {
    json = {{"error", error.what()}};
  }
  // Debian's cpp-httplib would compress a bare application/json, slowly.
  response.set_content(dump_json(json), "application/json; charset=utf-8");
}

}  // namespace

struct HttpServer::Parts {
  Parts(const std::optional<std::string>& address, int port)
      : gate(address, bind_server(server, address.value_or("127.0.0.1"), port)) {}

  BoundedServer server;
  AccessGuard gate;
};

HttpServer::HttpServer(const std::optional<std::string>& address, int port)
    : parts_(std::make_unique<Parts>(address, port)) {}

HttpServer::~HttpServer() = default;

std::vector<std::string> HttpServer::links() const { return parts_->gate.links(); }

void HttpServer::serve(const Services& services, const std::atomic<bool>& stop) {
  BoundedServer& server = parts_->server;
  server.set_default_headers(guarding_headers());
  server.set_payload_max_length(kMaxBody);
  server.set_pre_routing_handler([&gate = parts_->gate](const Request& request, Response& response) {
    const std::optional<Refusal> refusal = gate.refusal_of(request);
    if (!refusal && request.method == "POST") return Handled::Unhandled;
    if (!refusal) gate.grant_cookie(response);
    refusal ? refuse(response, *refusal) : send_page_file(request, response);
    return Handled::Handled;
  });
  server.Post("/api/([a-z-]{1,32})",
              [&](const Request& request, Response& response) { send_answer(services, request, response); });

  std::future<bool> listening = std::async(std::launch::async, [&] { return server.listen_after_bind(); });
  while (listening.wait_for(Milliseconds{50}) == std::future_status::timeout) {
    if (!stop) continue;
    services.host.close();
    server.stop();
  }
  if (!stop) throw InputError("the server can accept no more connections");
}

}  // namespace sette::gui
