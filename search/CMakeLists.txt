add_library(sette_search STATIC
  bench.cpp games.cpp player.cpp skill.cpp
  mcts/node_pool.cpp mcts/time_manager.cpp
  network/bytes.cpp network/network.cpp network/registry.cpp
  training/data_format.cpp training/predict.cpp training/selfplay.cpp
  util/parallel.cpp
  jungle/samples.cpp
  plimil/samples.cpp plimil/searcher.cpp plimil/setup_sampler.cpp)
target_link_libraries(sette_search PUBLIC sette_engine Boost::headers Threads::Threads)

# Each of these instantiates the whole search, once for each kind of processor. They compile side by side.
set(searchers jungle/searcher.cpp plimil/network_searcher.cpp plimil/playout_searcher.cpp)
target_sources(sette_search PRIVATE ${searchers})
set_source_files_properties(${searchers} PROPERTIES SKIP_UNITY_BUILD_INCLUSION ${SETTE_SPLIT_SEARCHERS})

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
