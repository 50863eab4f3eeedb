#include "protocol/gui/store/saved_setups.hpp"

#include "engine/util/json.hpp"
#include "engine/util/text.hpp"

namespace sette::gui {
namespace {

constexpr int kSetupsFormat = 1;
constexpr const char* kSetupsKey = "setups.json";

}  // namespace

Json SavedSetups::names() const {
  const Json setups = read();
  Json list = Json::array();
  for (const auto& item : setups.items()) list.push_back(item.key());
  return list;
}

Json SavedSetups::find(const std::string& name) const {
  const Json setups = read();
  if (!setups.contains(name)) throw InputError("there is no set-up " + quote(name));
  return setups.at(name);
}

void SavedSetups::save(const std::string& name, Seat seat, const std::string& setup) {
  constexpr std::size_t kMaxNameBytes = 200;
  if (trimmed(name).empty() || name.size() > kMaxNameBytes) throw InputError("a set-up needs a short name");

  Json setups = read();
  if (setups.contains(name)) throw InputError("there is a set-up " + quote(name) + " already");
  if (setups.size() >= kMaxKeys) throw InputError("no more set-ups can be saved; delete some first");
  setups[name] = {{"player", seat + 1}, {"setup", setup}};
  write(setups);
}

void SavedSetups::forget(const std::string& name) {
  Json setups = read();
  setups.erase(name);
  write(setups);
}

Json SavedSetups::read() const {
  const std::optional<std::string> text = storage_.read(kSetupsKey);
  if (!text) return Json::object();
  const Json json = parse_json(*text);
  return in_context(storage_.label(kSetupsKey), [&] {
    number_field(json, "format", kSetupsFormat, kSetupsFormat);
    if (!field<Json>(json, "setups").is_object()) throw InputError("its 'setups' is not an object");
    return json.at("setups");
  });
}

void SavedSetups::write(const Json& setups) const {
  storage_.write(kSetupsKey, dump_json({{"format", kSetupsFormat}, {"setups", setups}}) + '\n');
}

}  // namespace sette::gui
