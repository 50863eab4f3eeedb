file(READ variants/built_in.ini BUILT_IN_VARIANTS)
set_property(DIRECTORY APPEND PROPERTY CMAKE_CONFIGURE_DEPENDS variants/built_in.ini)
configure_file(variants/built_in.hpp.in "${PROJECT_BINARY_DIR}/generated/engine/variants/built_in.hpp" @ONLY)

# It links no compiled library, so that it can go into a Python module or a browser.
add_library(sette_engine STATIC
  games.cpp query.cpp random.cpp
  util/json.cpp util/text.cpp util/text_file.cpp
  variants/catalogue.cpp variants/definition.cpp variants/ini.cpp
  jungle/game.cpp jungle/rules.cpp jungle/variant.cpp
  jungle/io/diagram.cpp jungle/io/fen.cpp jungle/io/notation.cpp jungle/io/picture.cpp
  plimil/belief.cpp plimil/game.cpp plimil/perft.cpp plimil/position.cpp plimil/secrets.cpp plimil/series.cpp
  plimil/setup.cpp plimil/variant.cpp
  plimil/io/diagram.cpp plimil/io/fen_reader.cpp plimil/io/fen_writer.cpp plimil/io/impossible_outcome.cpp
  plimil/io/names.cpp plimil/io/notation.cpp plimil/io/picture.cpp plimil/io/rules_reader.cpp plimil/io/sketch.cpp)
target_link_libraries(sette_engine PUBLIC nlohmann_json::nlohmann_json PRIVATE Boost::headers)
set_target_properties(sette_engine PROPERTIES POSITION_INDEPENDENT_CODE ON CXX_VISIBILITY_PRESET hidden)
target_compile_options(sette_engine PRIVATE $<$<CONFIG:Release>:-O2>)
set_source_files_properties(plimil/perft.cpp PROPERTIES COMPILE_OPTIONS $<$<CONFIG:Release>:-O3>)
