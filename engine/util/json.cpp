#include "engine/util/json.hpp"

#include <vector>

namespace sette {
namespace {

// Copying a value recurses, and adding a key searches those before it.
bool is_modest(std::string_view text) {
  constexpr std::size_t kMaxDepth = 16;
  std::vector<std::size_t> keys{0};  // in each bracket that is open
  bool quoted = false;
  for (std::size_t i = 0; i < text.size(); ++i) {
    const char c = text[i];
    if (quoted && c == '\\') ++i;
    if (c == '"') quoted = !quoted;
    if (quoted) continue;
    if (c == '[' || c == '{') keys.push_back(0);
    if (c == ']' || c == '}') keys.pop_back();
    if (keys.empty() || keys.size() > kMaxDepth || (c == ':' && ++keys.back() > kMaxKeys)) return false;
  }
  return true;
}

}  // namespace

Json parse_json(std::string_view text) {
  return is_modest(text) ? Json::parse(text, nullptr, /*allow_exceptions=*/false) : Json(Json::value_t::discarded);
}

}  // namespace sette
