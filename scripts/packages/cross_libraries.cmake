# The libraries' targets for a build for another system, from the folder that cross.sh fills.
foreach(library Boost::headers fmt::fmt-header-only nlohmann_json::nlohmann_json spdlog::spdlog_header_only)
  add_library(${library} INTERFACE IMPORTED)
  target_include_directories(${library} INTERFACE "${SETTE_LIBRARY_SOURCES}/include")
endforeach()
target_compile_definitions(fmt::fmt-header-only INTERFACE FMT_HEADER_ONLY)
