#include "engine/util/json.hpp"

#include <vector>

namespace sette {
namespace {

// Stops the library's parser at text that would be too costly to hold: copying a value recurses, and adding a key
// searches those before it. The parser's callback could count the same, but takes quadratic time on a list of objects.
class JsonLimits final : public Json::json_sax_t {
 public:
  bool start_object(std::size_t /*size*/) override { return open(); }
  bool start_array(std::size_t /*size*/) override { return open(); }
  bool end_object() override { return close(); }
  bool end_array() override { return close(); }
  bool key(std::string& /*name*/) override { return ++keys_.back() <= kMaxKeys; }

  bool null() override { return true; }
  bool boolean(bool /*value*/) override { return true; }
  bool number_integer(std::int64_t /*value*/) override { return true; }
  bool number_unsigned(std::uint64_t /*value*/) override { return true; }
  bool number_float(double /*value*/, const std::string& /*text*/) override { return true; }
  bool string(std::string& /*value*/) override { return true; }
  bool binary(binary_t& /*value*/) override { return true; }
  bool parse_error(std::size_t /*place*/, const std::string& /*token*/, const Json::exception& /*error*/) override {
    return false;
  }

 private:
  static constexpr std::size_t kMaxNesting = 15;

  bool open() {
    keys_.push_back(0);
    return keys_.size() <= kMaxNesting;
  }

  bool close() {
    keys_.pop_back();
    return true;
  }

  std::vector<std::size_t> keys_;  // in each bracket that is open
};

}  // namespace

std::string dump_json(const Json& json) { return json.dump(-1, ' ', false, Json::error_handler_t::replace); }

Json parse_json(std::string_view text) {
  JsonLimits limits;
  return Json::sax_parse(text, &limits) ? parse_own_json(text) : Json(Json::value_t::discarded);
}

Json parse_own_json(std::string_view text) { return Json::parse(text); }

}  // namespace sette
