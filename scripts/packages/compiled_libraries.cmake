# What a build with Zig compiles for itself: Boost.Program_options and libmd, from the sources that zig.sh fetches.
enable_language(C)

# Boost 1.74 predates C++20's standard library.
target_compile_definitions(Boost::headers INTERFACE BOOST_NO_CXX98_FUNCTION_BASE BOOST_ASIO_HAS_STD_INVOKE_RESULT)
if(SETTE_ZIG_TARGET MATCHES musl)
  add_compile_definitions(_LARGEFILE64_SOURCE)  # spdlog 1.10 calls fstat64, which musl now hides
endif()

file(GLOB sources "${SETTE_LIBRARY_SOURCES}/program_options/*.cpp")
add_library(program_options STATIC ${sources})
add_library(Boost::program_options ALIAS program_options)
target_link_libraries(program_options PUBLIC Boost::headers)
target_compile_options(program_options PRIVATE -w -O1)

set(MD_LIBRARY md)
set(MD_INCLUDE_DIR "${SETTE_LIBRARY_SOURCES}/libmd/include")
add_library(md STATIC "${SETTE_LIBRARY_SOURCES}/libmd/src/sha2.c")
file(CONFIGURE OUTPUT libmd/config.h CONTENT "#define LIBMD_LOCAL_LINK_H  // leaves out aliases, which macOS lacks\n")
target_include_directories(md PRIVATE "${MD_INCLUDE_DIR}" "${PROJECT_BINARY_DIR}/libmd")
target_compile_options(md PRIVATE -w)

if(CMAKE_SYSTEM_PROCESSOR STREQUAL x86_64)
  add_library(cpu_model STATIC "${CMAKE_CURRENT_LIST_DIR}/cpu_model.c")
  set_target_properties(cpu_model PROPERTIES POSITION_INDEPENDENT_CODE ON C_VISIBILITY_PRESET hidden)
  link_libraries(cpu_model)
endif()

if(SKBUILD)
  include_directories(SYSTEM "${SETTE_LIBRARY_SOURCES}/python")
endif()
