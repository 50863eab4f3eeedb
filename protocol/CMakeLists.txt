# Everything here waits for pipes, disks or people, so a quick build matters more than quick code.
add_compile_options($<$<CONFIG:Release>:-O1>)

# fmt and spdlog are compiled here, and nowhere else.
add_library(sette_wire STATIC
  wire/command_writer.cpp wire/commands.cpp wire/format.cpp wire/line_buffer.cpp wire/option_lines.cpp
  wire/option_spec.cpp wire/replies.cpp wire/reply_reader.cpp wire/traffic_log.cpp wire/words.cpp)
target_link_libraries(sette_wire PUBLIC sette_engine fmt::fmt-header-only PRIVATE Boost::headers spdlog_headers)

configure_file(uci/version.hpp.in "${PROJECT_BINARY_DIR}/generated/protocol/uci/version.hpp" @ONLY)
add_library(sette_uci STATIC
  uci/analysis.cpp uci/command_queue.cpp uci/commands.cpp uci/console.cpp uci/engine.cpp uci/go.cpp
  uci/options.cpp uci/options_file.cpp uci/position_state.cpp uci/query.cpp uci/serve.cpp
  training/data_file.cpp training/dataset.cpp)
target_link_libraries(sette_uci PUBLIC sette_os sette_wire sette_search)

# The GUI without an operating system: it links neither sette_os nor threads.
add_library(sette_session STATIC
  referee/game_line.cpp referee/game_record.cpp referee/referee.cpp referee/secrecy.cpp referee/variant_description.cpp
  referee/epd.cpp referee/pgn/lexer.cpp referee/pgn/reader.cpp referee/pgn/search_comment.cpp referee/pgn/tags.cpp
  referee/pgn/variation.cpp referee/pgn/writer.cpp
  gui/store/game_store.cpp gui/store/saved_game.cpp gui/store/saved_setups.cpp
  gui/session/api.cpp gui/session/engine_choice.cpp gui/session/game_session.cpp gui/session/review.cpp
  gui/session/session_manager.cpp gui/session/view.cpp)
target_link_libraries(sette_session PUBLIC sette_wire)

add_subdirectory(gui)

# A browser has no processes, and so no matches.
if(EMSCRIPTEN)
  add_subdirectory(web)
  return()
endif()

add_subdirectory(os)

add_library(sette_match STATIC
  client/engine_client.cpp client/engine_config.cpp client/line_pipe.cpp client/search_limits.cpp
  match/engine_pool.cpp match/game_worker.cpp match/load.cpp match/match.cpp match/match_results.cpp
  match/adjudication.cpp match/openings.cpp match/play_game.cpp match/schedule.cpp match/scheduler.cpp
  match/records/batch.cpp match/records/digest.cpp match/records/identity.cpp match/records/merge.cpp
  match/records/pgn_file.cpp match/records/record_file.cpp
  match/stats/belief_accuracy.cpp match/stats/calibration.cpp match/stats/elo.cpp match/stats/ratings.cpp
  match/stats/opening_report.cpp match/stats/sprt.cpp match/stats/standings.cpp match/stats/summary.cpp match/stats/win_shares.cpp
  check/checks.cpp check/full_checks.cpp check/player_checks.cpp check/probe.cpp)
target_include_directories(sette_match SYSTEM PRIVATE "${MD_INCLUDE_DIR}")
target_link_libraries(sette_match PUBLIC sette_os sette_session Threads::Threads PRIVATE "${MD_LIBRARY}")

add_library(sette_analysis STATIC
  analysis/book.cpp analysis/game_review.cpp analysis/local_search.cpp analysis/review_report.cpp
  analysis/setup_rating.cpp analysis/suite.cpp analysis/suite_report.cpp)
target_link_libraries(sette_analysis PUBLIC sette_match sette_search)

add_executable(sette
  cli/bench.cpp cli/check.cpp cli/engine_flags.cpp cli/flags.cpp cli/gui.cpp cli/main.cpp cli/match.cpp
  cli/match_flags.cpp cli/match_progress.cpp cli/progress_line.cpp cli/protocol.cpp cli/samples.cpp cli/selfplay.cpp
  cli/selfplay_flags.cpp cli/stats.cpp cli/tunables.cpp
  cli/games/book.cpp cli/games/convert.cpp cli/games/game_files.cpp cli/games/review.cpp cli/games/shared_flags.cpp
  cli/games/setup.cpp cli/games/suite.cpp
  cli/match/adjudication_flags.cpp cli/match/fastchess_flags.cpp cli/match/file_flags.cpp cli/match/opening_flags.cpp
  cli/match/settings.cpp
  cli/relay/relay_match.cpp cli/relay/relay_selfplay.cpp cli/speedtest.cpp)
target_link_libraries(sette PRIVATE sette_uci sette_match sette_analysis sette_gui Boost::program_options)

# These two hold no inner loop at all. Zig would take -Og for a debug build.
foreach(target sette sette_gui)
  target_compile_options(${target} PRIVATE $<$<AND:$<CONFIG:Release>,$<CXX_COMPILER_ID:GNU>>:-Og>)
endforeach()

configure_file(cli/sette-gui "${PROJECT_BINARY_DIR}/sette-gui" COPYONLY)
# These two targets stay because the build commands of 0.1.0 name them.
add_custom_target(programs DEPENDS sette)
add_custom_target(sette-gui DEPENDS sette)
