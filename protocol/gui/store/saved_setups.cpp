#include "protocol/gui/store/saved_setups.hpp"

#include "engine/util/json.hpp"
#include "engine/util/text.hpp"

namespace sette::gui {
namespace {

constexpr int kSetupsFormat = 1;

bool is_within_reach(const SetupUser& user, const Json& entry) {
  if (optional_field<std::string>(entry, "game") != user.game) return true;
  return user.seat && field<Seat>(entry, "player") == *user.seat + 1;
}

void check_entry(const Json& entry) {
  number_field<Seat>(entry, "player", 1, kMaxSeats);
  field<std::string>(entry, "setup");
  optional_field<std::string>(entry, "game");
}

Json names_in(const Json& setups, const SetupUser& user) {
  Json list = Json::array();
  for (const auto& item : setups.items()) {
    if (is_within_reach(user, item.value())) list.push_back(item.key());
  }
  return list;
}

Json take_setup(Json& setups, const SetupUser& user, const std::string& name) {
  if (!setups.contains(name) || !is_within_reach(user, setups.at(name)))
    throw InputError("there is no set-up " + quote(name));
  Json entry = std::move(setups.at(name));
  setups.erase(name);
  return entry;
}

void add_setup(Json& setups, const std::string& name, Json entry) {
  if (setups.contains(name)) throw InputError("there is a set-up " + quote(name) + " already");
  if (setups.size() >= kMaxKeys) throw InputError("no more set-ups can be saved; delete some first");
  setups[name] = std::move(entry);
}

}  // namespace

Json SavedSetups::names(const SetupUser& user) const {
  const Json file = read();
  return {{"saved", names_in(file.at("setups"), user)}, {"deleted", names_in(file.at("deleted"), user)}};
}

Json SavedSetups::find(const SetupUser& user, const std::string& name) const {
  Json file = read();
  return take_setup(file.at("setups"), user, name);
}

void SavedSetups::save(const std::string& name, const std::string& game, Seat seat, const std::string& setup) {
  constexpr std::size_t kMaxNameBytes = 200;
  if (trimmed(name).empty() || name.size() > kMaxNameBytes) throw InputError("a set-up needs a short name");
  Json file = read();
  add_setup(file.at("setups"), name, {{"player", seat + 1}, {"setup", setup}, {"game", game}});
  write(file);
}

void SavedSetups::forget(const SetupUser& user, const std::string& name) {
  constexpr std::size_t kMaxDeleted = 10;
  Json file = read();
  Json& deleted = file.at("deleted");
  deleted.erase(name);
  deleted[name] = take_setup(file.at("setups"), user, name);
  if (deleted.size() > kMaxDeleted) deleted.erase(deleted.begin());
  write(file);
}

void SavedSetups::restore(const SetupUser& user, const std::string& name) {
  Json file = read();
  add_setup(file.at("setups"), name, take_setup(file.at("deleted"), user, name));
  write(file);
}

Json SavedSetups::all() const { return read().at("setups"); }

int SavedSetups::merge(const Json& setups) {
  if (!setups.is_object()) throw InputError("its 'setups' is not an object");
  Json file = read();
  Json& own = file.at("setups");
  const std::size_t before = own.size();
  for (const auto& item : setups.items()) {
    const std::string& name = item.key();
    const Json& entry = item.value();
    in_context("set-up " + quote(name), [&] { check_entry(entry); });
    std::string place = name;
    for (int copy = 2; own.contains(place) && own.at(place) != entry; ++copy) place = name + ' ' + std::to_string(copy);
    if (!own.contains(place)) add_setup(own, place, entry);
  }
  write(file);
  return static_cast<int>(own.size() - before);
}

Json SavedSetups::read() const {
  const std::optional<std::string> text = storage_.read(kSetupsKey);
  Json file = text ? parse_json(*text) : Json{{"format", kSetupsFormat}, {"setups", Json::object()}};
  in_context(storage_.label(kSetupsKey), [&] {
    number_field(file, "format", kSetupsFormat, kSetupsFormat);
    if (!file.contains("deleted")) file["deleted"] = Json::object();
    for (const char* key : {"setups", "deleted"}) {
      if (!field<Json>(file, key).is_object()) throw InputError("its " + quote(key) + " is not an object");
    }
  });
  return file;
}

void SavedSetups::write(const Json& file) const { storage_.write(kSetupsKey, dump_json(file) + '\n'); }

}  // namespace sette::gui
