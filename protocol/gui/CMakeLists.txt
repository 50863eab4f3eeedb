file(GLOB_RECURSE page CONFIGURE_DEPENDS page/*.html page/*.css page/*.js page/*.svg page/*.epd)
list(FILTER page EXCLUDE REGEX "/page/site/[^/]*$")
find_file(SETTE_QRCODE_JS qrcode.js PATH_SUFFIXES share/javascript/qrcode-generator DOC "The library qrcode-generator")
set(embedded "${PROJECT_BINARY_DIR}/generated/protocol/gui/page_files.cpp")
add_custom_command(OUTPUT "${embedded}" DEPENDS ${page} http/embed_page.cmake VERBATIM
  COMMAND "${CMAKE_COMMAND}" "-DFOLDER=${CMAKE_CURRENT_SOURCE_DIR}/page" "-DFILES=${page}" "-DOUTPUT=${embedded}"
    "-DQRCODE=${SETTE_QRCODE_JS}" -P "${CMAKE_CURRENT_SOURCE_DIR}/http/embed_page.cmake")
set_source_files_properties("${embedded}" PROPERTIES SKIP_UNITY_BUILD_INCLUSION ON)

target_sources(sette_session PRIVATE
  session/opened_game.cpp session/sequel.cpp store/backup.cpp store/link_keys.cpp store/player_names.cpp
  session/routes/lobby.cpp session/routes/play.cpp session/routes/puzzles.cpp session/routes/request.cpp
  session/routes/setups.cpp session/routes/study.cpp
  session/study/beliefs.cpp session/study/move_tree.cpp session/study/puzzle.cpp session/study/setup_advice.cpp
  session/study/views.cpp)

add_library(sette_gui STATIC
  desktop/desktop_gui.cpp desktop/disk_storage.cpp desktop/engine_registry.cpp desktop/lazy_engine.cpp
  desktop/process_analyst.cpp desktop/process_players.cpp
  http/access_guard.cpp http/http_server.cpp http/message.cpp "${embedded}")
target_link_libraries(sette_gui PUBLIC sette_match PRIVATE Boost::headers)

# For the static site. Other builds offer it only to the linter.
add_library(sette_browser_gui OBJECT EXCLUDE_FROM_ALL
  browser/browser_gui.cpp browser/engine_job.cpp browser/main.cpp browser/replaying_adviser.cpp
  browser/worker_players.cpp)
target_link_libraries(sette_browser_gui PUBLIC sette_session)
