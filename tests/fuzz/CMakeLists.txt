# The parsers report their coverage. The search does not, since that would slow the other tests of this build.
set(coverage -fsanitize=fuzzer-no-link)
foreach(library sette_engine sette_wire sette_uci sette_session sette_match sette_analysis)
  target_compile_options(${library} PRIVATE ${coverage})
endforeach()
set(search "${PROJECT_SOURCE_DIR}/search")
set_source_files_properties("${search}/network/bytes.cpp" "${search}/network/network.cpp" "${search}/training/data_format.cpp"
  DIRECTORY "${search}" PROPERTIES COMPILE_OPTIONS ${coverage})

add_custom_target(fuzzers)
add_dependencies(tests fuzzers)
foreach(parser commands networks positions records replies variants)
  add_executable(fuzz_${parser} EXCLUDE_FROM_ALL entry.cpp ${parser}.cpp)
  target_link_libraries(fuzz_${parser} PRIVATE sette_uci sette_analysis)
  target_link_options(fuzz_${parser} PRIVATE -fsanitize=fuzzer)
  add_dependencies(fuzzers fuzz_${parser})
  add_test(NAME fuzz_${parser}
    COMMAND python3 -B "${CMAKE_CURRENT_SOURCE_DIR}/run.py" $<TARGET_FILE:fuzz_${parser}> -seed=1 -runs=4000)
endforeach()
