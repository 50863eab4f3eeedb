# cmake -DFOLDER=... -DFILES=... -DOUTPUT=... -P embed_page.cmake: writes the source of page_files().
set(rows "")
foreach(path IN LISTS FILES)
  file(RELATIVE_PATH name "${FOLDER}" "${path}")
  file(READ "${path}" text)
  string(APPEND rows "    PageFile{\"/${name}\", R\"sette(${text})sette\"},\n")
endforeach()
file(WRITE "${OUTPUT}" "// Made by CMake from protocol/gui/page.
// NOLINTBEGIN
#include <array>

#include \"protocol/gui/http/page_files.hpp\"

namespace sette::gui {

std::span<const PageFile> page_files() {
  static const std::array kFiles{
${rows}  };
  return kFiles;
}

}  // namespace sette::gui
// NOLINTEND
")
