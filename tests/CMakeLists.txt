find_package(doctest CONFIG QUIET)
if(NOT doctest_FOUND)
  message(STATUS "doctest was not found, so there are no tests")
  return()
endif()

add_executable(sette_tests EXCLUDE_FROM_ALL
  main.cpp support/client.cpp support/games.cpp
  engine/catalogue_test.cpp engine/every_game_test.cpp engine/jungle/game_test.cpp
  engine/plimil/belief_test.cpp engine/plimil/move_set_test.cpp engine/plimil/game_test.cpp
  search/mcts/time_manager_test.cpp search/mcts/systematic_sampler_test.cpp search/mcts/mcts_test.cpp search/mcts/node_test.cpp search/mcts/node_pool_test.cpp
  search/portable_math_test.cpp search/network/network_test.cpp
  search/jungle/searcher_test.cpp search/jungle/solver.cpp
  search/plimil/network_evaluator_test.cpp search/plimil/searcher_test.cpp search/plimil/setup_sampler_test.cpp
  protocol/training/selfplay_test.cpp
  protocol/os/command_test.cpp protocol/match/statistics_test.cpp protocol/wire/wire_test.cpp
  protocol/uci/eval_file_test.cpp protocol/uci/go_test.cpp protocol/uci/options_test.cpp
  protocol/uci/refusal_test.cpp protocol/uci/transcript_test.cpp)
target_link_libraries(sette_tests PRIVATE sette_uci sette_match sette_selfplay doctest::doctest)
target_compile_definitions(sette_tests PRIVATE
  SETTE_SOURCE_DIR="${PROJECT_SOURCE_DIR}" DOCTEST_CONFIG_SUPER_FAST_ASSERTS)
target_compile_options(sette_tests PRIVATE -O1)  # they take far longer to compile than to run
set_source_files_properties(search/jungle/solver.cpp PROPERTIES COMPILE_OPTIONS -O3)

add_executable(connect_four EXCLUDE_FROM_ALL search/connect_four.cpp)
target_link_libraries(connect_four PRIVATE sette_search)

add_executable(soak EXCLUDE_FROM_ALL soak.cpp)
target_link_libraries(soak PRIVATE sette_match)

add_custom_target(tests DEPENDS programs sette_tests soak)
if(SETTE_FUZZ)
  add_subdirectory(fuzz)
endif()

add_test(NAME unit COMMAND sette_tests --test-suite-exclude=threads,exact)
add_test(NAME exact COMMAND sette_tests --test-suite=exact)
add_test(NAME threads COMMAND sette_tests --test-suite=threads)
add_test(NAME cli COMMAND "${CMAKE_CURRENT_SOURCE_DIR}/protocol/cli/cli_test.sh" $<TARGET_FILE:sette>)
add_test(NAME soak COMMAND soak $<TARGET_FILE:sette> 120)
set_tests_properties(unit exact threads cli soak PROPERTIES TIMEOUT 600)

set(python_support "PYTHONPATH=${CMAKE_CURRENT_SOURCE_DIR}/support")

# These drive the real binary against small engines that are written in Python.
foreach(topic check faults formats records seats secrets)
  add_test(NAME match_${topic} COMMAND python3 -B -m unittest test_${topic}
    WORKING_DIRECTORY "${CMAKE_CURRENT_SOURCE_DIR}/protocol/match")
  set_tests_properties(match_${topic} PROPERTIES TIMEOUT 600 ENVIRONMENT "SETTE=$<TARGET_FILE:sette>;${python_support}")
endforeach()

find_program(DPKG_SHLIBDEPS dpkg-shlibdeps)
if(TARGET sette-gui AND DPKG_SHLIBDEPS)
  add_test(NAME deb COMMAND "${CMAKE_CURRENT_SOURCE_DIR}/packages/deb_test.sh" "${PROJECT_BINARY_DIR}")
endif()

if(TARGET sette-gui AND EXISTS "${PROJECT_SOURCE_DIR}/node_modules")
  foreach(topic guard play secrets study table)
    add_test(NAME gui_${topic} COMMAND node --test ${topic}.test.js
      WORKING_DIRECTORY "${CMAKE_CURRENT_SOURCE_DIR}/protocol/gui")
    set_tests_properties(gui_${topic} PROPERTIES TIMEOUT 900 ENVIRONMENT SETTE=$<TARGET_FILE:sette>)
  endforeach()
endif()

if(EXISTS "${SETTE_PYTHON}")
  add_dependencies(tests sette_native connect_four)
  foreach(topic client cluster openspiel report training tuning)
    add_test(NAME lab_${topic} COMMAND "${SETTE_PYTHON}" -B -m unittest test_${topic}
      WORKING_DIRECTORY "${CMAKE_CURRENT_SOURCE_DIR}/scripts")
    set_tests_properties(lab_${topic} PROPERTIES TIMEOUT 900
      ENVIRONMENT "SETTE_ENGINE=$<TARGET_FILE:sette>;${python_support}")
  endforeach()
endif()
