# cmake -DFOLDER=... -DOUTPUT=... -P embed_page.cmake: writes the source of page_files().
file(GLOB_RECURSE names RELATIVE "${FOLDER}" "${FOLDER}/*.html" "${FOLDER}/*.css" "${FOLDER}/*.js" "${FOLDER}/*.svg")
set(rows "")
foreach(name IN LISTS names)
  file(READ "${FOLDER}/${name}" text)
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
