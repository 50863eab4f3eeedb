add_executable(connect_four EXCLUDE_FROM_ALL search/connect_four.cpp)
target_link_libraries(connect_four PRIVATE sette_search)

add_executable(soak EXCLUDE_FROM_ALL soak.cpp)
target_link_libraries(soak PRIVATE sette_match)
target_compile_options(soak PRIVATE -O0)

add_custom_target(tests DEPENDS sette soak)
if(SETTE_FUZZ)
  add_subdirectory(fuzz)
endif()

set(unittest_skipped "\nOK \\(skipped=;\nunittest.case.SkipTest: ")

# add_suite(NAME [NEEDS TOOL...] [FOLDER PATH] COMMAND WORD...). Each TOOL names a variable that is true if it is there.
# A suite that lacks one is still listed, as skipped.
function(add_suite name)
  cmake_parse_arguments(PARSE_ARGV 1 suite "" FOLDER "NEEDS;COMMAND")
  foreach(tool IN LISTS suite_NEEDS)
    if(NOT ${tool})
      add_test(NAME ${name} COMMAND "${CMAKE_COMMAND}" -E echo "Skipped for want of ${tool}; scripts/test installs it")
      set_tests_properties(${name} PROPERTIES SKIP_REGULAR_EXPRESSION "^Skipped")
      return()
    endif()
  endforeach()
  add_test(NAME ${name} COMMAND ${suite_COMMAND} WORKING_DIRECTORY "${CMAKE_CURRENT_SOURCE_DIR}/${suite_FOLDER}")
  set_tests_properties(${name} PROPERTIES TIMEOUT 900 SKIP_REGULAR_EXPRESSION "${unittest_skipped}" ENVIRONMENT
    "SETTE=$<TARGET_FILE:sette>;SETTE_ENGINE=$<TARGET_FILE:sette>;PYTHONPATH=${CMAKE_CURRENT_SOURCE_DIR}/support")
endfunction()

find_package(doctest CONFIG QUIET)
find_program(PYTHON3 python3)
find_program(NODE node)
find_program(DPKG_SHLIBDEPS dpkg-shlibdeps)
find_program(CHROMIUM NAMES $ENV{CHROMIUM} chromium chromium-browser google-chrome)
if(EXISTS "${PROJECT_SOURCE_DIR}/node_modules")
  set(NODE_MODULES ON)
endif()
if(EXISTS "${SETTE_PYTHON}")
  set(SETTE_LAB ON)
  add_dependencies(tests sette_native connect_four)
endif()

if(doctest_FOUND)
  add_executable(sette_tests EXCLUDE_FROM_ALL
    main.cpp support/client.cpp support/games.cpp
    engine/catalogue_test.cpp engine/every_game_test.cpp engine/json_test.cpp engine/jungle/game_test.cpp
    engine/plimil/belief_test.cpp engine/plimil/game_test.cpp engine/plimil/move_set_test.cpp
    search/mcts/mcts_test.cpp search/mcts/node_pool_test.cpp search/mcts/node_test.cpp
    search/mcts/transposition_test.cpp search/speedtest_test.cpp
    search/mcts/systematic_sampler_test.cpp search/mcts/time_manager_test.cpp
    search/network/eval_cache_test.cpp search/network/network_test.cpp search/portable_math_test.cpp
    search/jungle/searcher_test.cpp search/jungle/solver.cpp
    search/plimil/learned_belief_test.cpp search/plimil/self_determinization_test.cpp protocol/uci/belief_query_test.cpp
    search/plimil/network_evaluator_test.cpp search/plimil/searcher_test.cpp search/plimil/setup_sampler_test.cpp
    search/plimil/availability_test.cpp search/plimil/mate_test.cpp protocol/gui/puzzle_test.cpp
    protocol/gui/session_manager_test.cpp protocol/match/calibration_test.cpp protocol/match/statistics_test.cpp
    protocol/client/deadline_test.cpp protocol/os/append_file_test.cpp protocol/uci/position_state_test.cpp
    protocol/os/command_test.cpp protocol/referee/referee_test.cpp protocol/training/selfplay_test.cpp
    protocol/wire/wire_test.cpp protocol/uci/eval_file_test.cpp protocol/uci/go_test.cpp
    protocol/uci/options_test.cpp protocol/uci/refusal_test.cpp protocol/uci/transcript_test.cpp
    protocol/referee/pgn_test.cpp protocol/uci/analysis_test.cpp protocol/uci/unknown_words_test.cpp
    protocol/uci/polling_test.cpp)
  target_link_libraries(sette_tests PRIVATE sette_uci sette_match doctest::doctest)
  target_compile_definitions(sette_tests PRIVATE
    SETTE_SOURCE_DIR="${PROJECT_SOURCE_DIR}" DOCTEST_CONFIG_SUPER_FAST_ASSERTS)
  target_compile_options(sette_tests PRIVATE $<$<CONFIG:Release>:-O1>)  # they take far longer to compile than to run
  set_source_files_properties(main.cpp PROPERTIES COMPILE_OPTIONS -O0)
  set_source_files_properties(search/jungle/solver.cpp PROPERTIES COMPILE_OPTIONS -O3)
  add_dependencies(tests sette_tests)
endif()

# ctest starts them in this order, so the longest come first.
foreach(topic training cluster tuning namespaces openspiel environments exploit exploitability calibration report client stored_work bench)
  add_suite(lab_${topic} NEEDS SETTE_LAB FOLDER scripts COMMAND "${SETTE_PYTHON}" -B -m unittest -v test_${topic})
endforeach()
foreach(topic play study review variations learning devices keeping presses wording random_presses)
  add_suite(gui_${topic} NEEDS NODE NODE_MODULES CHROMIUM PYTHON3 FOLDER protocol/gui
    COMMAND "${NODE}" --test ${topic}.test.js)
endforeach()
foreach(topic guard secrets links session)
  add_suite(gui_${topic} NEEDS NODE PYTHON3 FOLDER protocol/gui COMMAND "${NODE}" --test ${topic}.test.js)
endforeach()

add_suite(unit NEEDS doctest_FOUND COMMAND sette_tests --test-suite-exclude=threads,exact)
add_suite(exact NEEDS doctest_FOUND COMMAND sette_tests --test-suite=exact)
add_suite(threads NEEDS doctest_FOUND COMMAND sette_tests --test-suite=threads)
add_suite(soak COMMAND soak $<TARGET_FILE:sette> 120)
add_suite(cli COMMAND "${CMAKE_CURRENT_SOURCE_DIR}/protocol/cli/cli_test.sh" $<TARGET_FILE:sette>)

# These drive the real binary against small engines that are written in Python.
foreach(topic book check fastchess faults flags formats machine openings pgn records review seats secrets
    setup stored_work suite)
  add_suite(match_${topic} NEEDS PYTHON3 FOLDER protocol/match COMMAND "${PYTHON3}" -B -m unittest -v test_${topic})
endforeach()

add_suite(release_surface NEEDS SETTE_LAB FOLDER release COMMAND "${SETTE_PYTHON}" -B -m unittest -v test_surface)
add_suite(build_revision NEEDS PYTHON3 FOLDER release COMMAND "${PYTHON3}" -B -m unittest -v test_build_revision)
add_suite(homebrew COMMAND "${CMAKE_CURRENT_SOURCE_DIR}/packages/homebrew_test.sh")
add_suite(multiarch COMMAND "${CMAKE_CURRENT_SOURCE_DIR}/packages/multiarch_test.sh")
add_suite(deb NEEDS DPKG_SHLIBDEPS PYTHON3
  COMMAND "${CMAKE_CURRENT_SOURCE_DIR}/packages/deb_test.sh" "${PROJECT_BINARY_DIR}")

# Only Emscripten links these. This shows them to the linter.
add_library(sette_web OBJECT EXCLUDE_FROM_ALL ../protocol/web/main.cpp ../protocol/web/os.cpp)
target_link_libraries(sette_web PRIVATE sette_uci)
