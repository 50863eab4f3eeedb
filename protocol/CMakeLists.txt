add_library(sette_wire STATIC
  wire/command_writer.cpp wire/commands.cpp wire/line_buffer.cpp wire/replies.cpp wire/reply_reader.cpp
  wire/traffic_log.cpp wire/words.cpp)
target_link_libraries(sette_wire PRIVATE Boost::headers fmt::fmt-header-only spdlog_headers)

configure_file(uci/version.hpp.in "${PROJECT_BINARY_DIR}/generated/protocol/uci/version.hpp" @ONLY)
add_library(sette_uci STATIC
  uci/commands.cpp uci/console.cpp uci/engine.cpp uci/go.cpp uci/command_queue.cpp uci/options.cpp uci/options_file.cpp
  uci/serve.cpp uci/position_state.cpp uci/text_file.cpp)
target_link_libraries(sette_uci PUBLIC sette_wire sette_search)

add_library(sette_match STATIC
  match/game_worker.cpp match/records/batch.cpp match/scheduler.cpp
  os/process.cpp os/command.cpp client/line_pipe.cpp match/records/digest.cpp client/engine_client.cpp match/stats/elo.cpp
  client/engine_config.cpp referee/game_record.cpp match/records/identity.cpp match/match_results.cpp match/match.cpp match/records/merge.cpp
  match/openings.cpp match/stats/ratings.cpp match/records/record_file.cpp match/play_game.cpp match/schedule.cpp
  client/search_limits.cpp match/stats/win_shares.cpp match/stats/sprt.cpp match/engine_pool.cpp match/stats/standings.cpp match/stats/summary.cpp
  check/checks.cpp check/full_checks.cpp check/player_checks.cpp check/probe.cpp)
target_include_directories(sette_match SYSTEM PRIVATE "${MD_INCLUDE_DIR}")
target_link_libraries(sette_match
  PUBLIC sette_wire sette_engine Threads::Threads
  PRIVATE Boost::headers fmt::fmt-header-only "${MD_LIBRARY}")

add_library(sette_command_line STATIC cli/flags.cpp os/signals.cpp os/standard_streams.cpp)
target_link_libraries(sette_command_line PUBLIC sette_uci Boost::program_options)

add_executable(sette
  cli/bench.cpp cli/check.cpp cli/engine_flags.cpp cli/gui.cpp cli/main.cpp cli/match.cpp cli/match_flags.cpp
  cli/progress.cpp cli/protocol.cpp cli/relay/relay_match.cpp cli/relay/relay_selfplay.cpp cli/samples.cpp cli/selfplay.cpp
  cli/selfplay_flags.cpp cli/stats.cpp cli/tunables.cpp)
target_link_libraries(sette PRIVATE sette_command_line sette_match sette_selfplay fmt::fmt-header-only)
add_custom_target(programs DEPENDS sette)

find_package(PkgConfig QUIET)
if(PkgConfig_FOUND)
  pkg_check_modules(httplib QUIET IMPORTED_TARGET cpp-httplib)
endif()
if(httplib_FOUND)
  add_subdirectory(gui)
  add_executable(sette-gui cli/gui_main.cpp)
  target_link_libraries(sette-gui PRIVATE sette_command_line sette_gui)
  add_dependencies(programs sette-gui)
else()
  message(WARNING "pkg-config did not find cpp-httplib, so there will be no `sette gui`")
endif()
