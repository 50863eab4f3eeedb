file(READ variants/built_in.ini BUILT_IN_VARIANTS)
set_property(DIRECTORY APPEND PROPERTY CMAKE_CONFIGURE_DEPENDS variants/built_in.ini)
configure_file(variants/built_in.hpp.in "${PROJECT_BINARY_DIR}/generated/engine/variants/built_in.hpp" @ONLY)

add_library(sette_engine STATIC
  variants/catalogue.cpp variants/definition.cpp games.cpp variants/ini.cpp util/json.cpp query.cpp random.cpp util/text.cpp
  jungle/io/diagram.cpp jungle/io/fen.cpp jungle/io/notation.cpp jungle/io/picture.cpp jungle/game.cpp jungle/rules.cpp
  jungle/variant.cpp
  plimil/belief.cpp plimil/io/diagram.cpp plimil/io/fen_reader.cpp plimil/io/fen_writer.cpp plimil/io/names.cpp
  plimil/io/notation.cpp plimil/io/impossible_outcome.cpp plimil/perft.cpp plimil/io/picture.cpp plimil/position.cpp plimil/game.cpp
  plimil/io/rules_reader.cpp plimil/secrets.cpp plimil/series.cpp plimil/setup.cpp plimil/io/sketch.cpp plimil/variant.cpp)

# The Python module links it too. Debian's static Boost cannot go into a module, so that gets the shared one.
set(in_module "$<STREQUAL:$<TARGET_PROPERTY:TYPE>,MODULE_LIBRARY>")
target_link_libraries(sette_engine
  PUBLIC nlohmann_json::nlohmann_json
  PRIVATE Boost::headers INTERFACE "$<IF:${in_module},boost_program_options,Boost::program_options>")
set_target_properties(sette_engine PROPERTIES POSITION_INDEPENDENT_CODE ON CXX_VISIBILITY_PRESET hidden)
