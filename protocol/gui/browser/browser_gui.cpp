#include "protocol/gui/browser/browser_gui.hpp"

#include "protocol/gui/store/backup.hpp"

namespace sette::gui {

BrowserGui::BrowserGui(Host host, const Transcript& handshake, Clock::time_point now)
    : host_(std::move(host)), players_(host_, handshake), sessions_(store_, players_, now) {}

Json BrowserGui::update(const Json& message, Clock::time_point now) {
  if (message.contains("reply")) players_.receive(message["reply"]);
  sessions_.tick(now);
  Json result = message.contains("request") ? respond(message["request"]) : Json::object();
  if (const std::optional<Clock::time_point> due = sessions_.tick(now))
    result["due"] = std::chrono::ceil<Milliseconds>(due->time_since_epoch()).count();
  result["revision"] = sessions_.revision();
  return result;
}

Json BrowserGui::respond(const Json& request) {
  try {
    adviser_.replay(field<Json::array_t>(request, "finished"));
    return {{"answer", answer(field<std::string>(request, "name"), parse_json(field<std::string>(request, "body")))}};
  } catch (const ReplayingAdviser::PendingJob& pending) {
    return {{"job", pending.job}};
  } catch (const std::exception& error) {
    return {{"error", error.what()}};
  }
}

// A backup holds every secret, so a server, whose page must not get them, has neither request.
Json BrowserGui::answer(const std::string& name, const Json& arguments) {
  if (name == "state") sessions_.store_clock();  // a tab is closed with no warning
  if (name == "export") return write_backup(store_, setups_);
  if (name == "import") return restore_backup(field<std::string>(arguments, "text"), store_, setups_);
  return answer_request(services_, name, arguments);
}

}  // namespace sette::gui
