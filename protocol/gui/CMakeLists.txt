file(GLOB_RECURSE page CONFIGURE_DEPENDS page/*.html page/*.css page/*.js page/*.svg)
set(embedded "${PROJECT_BINARY_DIR}/generated/protocol/gui/page_files.cpp")
add_custom_command(OUTPUT "${embedded}" DEPENDS ${page} http/embed_page.cmake VERBATIM
  COMMAND "${CMAKE_COMMAND}" "-DFOLDER=${CMAKE_CURRENT_SOURCE_DIR}/page" "-DFILES=${page}" "-DOUTPUT=${embedded}"
    -P "${CMAKE_CURRENT_SOURCE_DIR}/http/embed_page.cmake")
set_source_files_properties("${embedded}" PROPERTIES SKIP_UNITY_BUILD_INCLUSION ON)

add_library(sette_gui STATIC
  engines/process_analyst.cpp session/api.cpp ../os/files.cpp engines/lazy_engine.cpp session/session_manager.cpp session/review.cpp engines/engine_registry.cpp store/saved_setups.cpp ../referee/game_line.cpp store/game_store.cpp
  store/saved_game.cpp session/game_session.cpp session/view.cpp http/bounded_server.cpp http/access_guard.cpp http/http_server.cpp "${embedded}")
target_link_libraries(sette_gui PUBLIC sette_match PRIVATE PkgConfig::httplib fmt::fmt-header-only)

# It waits for people, so a quick build matters more than quick code.
set_target_properties(sette_gui PROPERTIES UNITY_BUILD ON UNITY_BUILD_BATCH_SIZE 0)
target_compile_options(sette_gui PRIVATE -O1)
