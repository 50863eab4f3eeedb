add_library(sette_search STATIC
  bench.cpp mcts/time_manager.cpp util/parallel.cpp games.cpp network/registry.cpp player.cpp mcts/node_pool.cpp skill.cpp
  jungle/searcher.cpp jungle/samples.cpp
  network/bytes.cpp network/network.cpp
  plimil/network_searcher.cpp plimil/playout_searcher.cpp plimil/searcher.cpp plimil/setup_sampler.cpp
  plimil/samples.cpp)
target_link_libraries(sette_search PUBLIC sette_engine Boost::headers Threads::Threads)

function(embed_network game)
  set(network "${CMAKE_CURRENT_SOURCE_DIR}/${game}/built-in.net")
  set(source "${PROJECT_BINARY_DIR}/generated/search/${game}/built_in.cpp")
  set_property(DIRECTORY APPEND PROPERTY CMAKE_CONFIGURE_DEPENDS "${network}")
  file(SIZE "${network}" size)
  file(READ "${network}" digits HEX)
  string(REGEX REPLACE "(..)" "\\\\x\\1" escaped "${digits}")
  configure_file(network/built_in.cpp.in "${source}" @ONLY)
  target_sources(sette_search PRIVATE "${source}")
  set_source_files_properties("${source}" PROPERTIES COMPILE_OPTIONS -Wno-overlength-strings)
endfunction()
embed_network(plimil)
embed_network(jungle)

add_library(sette_selfplay STATIC
  ../protocol/training/data_file.cpp training/data_format.cpp training/predict.cpp ../protocol/training/sample_stream.cpp
  training/selfplay.cpp)
target_link_libraries(sette_selfplay PUBLIC sette_search)
