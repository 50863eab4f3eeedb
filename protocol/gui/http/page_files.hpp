#pragma once

#include <span>
#include <string_view>

namespace sette::gui {

struct PageFile {
  std::string_view name;  // as in a URL, such as /main.js
  std::string_view text;
};

// All that is in protocol/gui/page.
std::span<const PageFile> page_files();

}  // namespace sette::gui
