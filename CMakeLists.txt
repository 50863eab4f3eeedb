cmake_minimum_required(VERSION 3.22)
project(Sette VERSION 0.1.0 LANGUAGES CXX)

option(SETTE_TESTS "Offer the tests, which need doctest. They are built by the target `tests`" ON)
option(SETTE_WERROR "Treat warnings as errors" OFF)
set(SETTE_SANITIZE "" CACHE STRING "Sanitizers to build with, such as address,undefined or thread")

if(NOT CMAKE_BUILD_TYPE AND NOT CMAKE_CONFIGURATION_TYPES)
  set(CMAKE_BUILD_TYPE Release CACHE STRING "The kind of build" FORCE)
endif()
set(CMAKE_CXX_STANDARD 20)
set(CMAKE_CXX_STANDARD_REQUIRED ON)
set(CMAKE_CXX_EXTENSIONS OFF)
set(CMAKE_CXX_SCAN_FOR_MODULES OFF)
set(CMAKE_EXPORT_COMPILE_COMMANDS ON)
set(CMAKE_RUNTIME_OUTPUT_DIRECTORY "${PROJECT_BINARY_DIR}")

# No fused multiply-add and no fast-math: every build must search the same tree.
add_compile_options(-Wall -Wextra -Wpedantic -Wshadow -ffp-contract=off -fno-math-errno)
if(SETTE_WERROR)
  add_compile_options(-Werror)
endif()
if(SETTE_SANITIZE)
  add_compile_options(-fsanitize=${SETTE_SANITIZE} -fno-sanitize-recover=all -fno-omit-frame-pointer)
  add_compile_definitions(_GLIBCXX_ASSERTIONS)
  add_link_options(-fsanitize=${SETTE_SANITIZE})
endif()
include_directories("${PROJECT_SOURCE_DIR}" "${PROJECT_BINARY_DIR}/generated")

# The binary gets copied to other machines, so Boost and libmd are linked statically, and spdlog and fmt are header-only.
set(Boost_USE_STATIC_LIBS ON)
find_package(Boost 1.74 CONFIG REQUIRED COMPONENTS program_options)
find_package(fmt CONFIG REQUIRED)
find_package(spdlog CONFIG REQUIRED)
find_package(nlohmann_json 3.10 CONFIG REQUIRED)
find_package(Threads REQUIRED)
find_library(MD_LIBRARY NAMES libmd.a md REQUIRED)
find_path(MD_INCLUDE_DIR sha2.h REQUIRED)

# spdlog's own header-only target would link the shared fmt.
add_library(spdlog_headers INTERFACE)
target_include_directories(spdlog_headers SYSTEM INTERFACE
  $<TARGET_PROPERTY:spdlog::spdlog_header_only,INTERFACE_INCLUDE_DIRECTORIES>)
target_compile_definitions(spdlog_headers INTERFACE SPDLOG_FMT_EXTERNAL SPDLOG_PREVENT_CHILD_FD)
target_link_libraries(spdlog_headers INTERFACE fmt::fmt-header-only)

add_subdirectory(engine)
add_subdirectory(search)
add_subdirectory(protocol)
if(SETTE_TESTS)
  enable_testing()
  add_subdirectory(tests)
endif()
