add_library(sette_os STATIC append_file.cpp command.cpp files.cpp memory.cpp network.cpp process_pipes.cpp)
target_link_libraries(sette_os PUBLIC sette_engine PRIVATE Boost::headers Threads::Threads)

set(system posix)
if(WIN32)
  set(system windows)
  # Without the old Winsock, and the macros min and max.
  target_compile_definitions(sette_os PRIVATE WIN32_LEAN_AND_MEAN NOMINMAX)
  target_link_libraries(sette_os PRIVATE iphlpapi mswsock shell32 ws2_32)
  target_link_options(sette_os INTERFACE "${CMAKE_CURRENT_SOURCE_DIR}/windows/sette.manifest")
endif()
foreach(part descriptor environment folders interfaces pages process signals standard_streams)
  target_sources(sette_os PRIVATE ${system}/${part}.cpp)
endforeach()
