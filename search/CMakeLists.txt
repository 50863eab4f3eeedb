add_library(sette_search STATIC
  bench.cpp budget.cpp crew.cpp games.cpp player.cpp pool.cpp
  plimil/searcher.cpp)
target_link_libraries(sette_search PUBLIC sette_engine Threads::Threads)
