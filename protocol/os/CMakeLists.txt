add_library(sette_os STATIC
  append_file.cpp command.cpp descriptor.cpp environment.cpp files.cpp memory.cpp network.cpp
  process.cpp process_pipes.cpp signals.cpp standard_streams.cpp)
target_link_libraries(sette_os PUBLIC sette_engine PRIVATE Boost::headers Threads::Threads)
