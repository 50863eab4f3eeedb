file(READ variants.ini BUILT_IN_VARIANTS)
set_property(DIRECTORY APPEND PROPERTY CMAKE_CONFIGURE_DEPENDS variants.ini)
configure_file(built_in_variants.hpp.in "${PROJECT_BINARY_DIR}/generated/engine/built_in_variants.hpp" @ONLY)

add_library(sette_engine STATIC
  catalogue.cpp definition.cpp games.cpp ini.cpp json.cpp query.cpp random.cpp text.cpp
  jungle/diagram.cpp jungle/fen.cpp jungle/notation.cpp jungle/picture.cpp jungle/record.cpp jungle/rules.cpp
  jungle/variant.cpp
  plimil/belief.cpp plimil/diagram.cpp plimil/fen_reader.cpp plimil/fen_writer.cpp plimil/names.cpp
  plimil/notation.cpp plimil/objection.cpp plimil/perft.cpp plimil/picture.cpp plimil/position.cpp plimil/record.cpp
  plimil/rules_reader.cpp plimil/secrets.cpp plimil/series.cpp plimil/setup.cpp plimil/sketch.cpp plimil/variant.cpp)

# The Python module links it too. Debian's static Boost cannot go into a module, so that gets the shared one.
set(in_module "$<STREQUAL:$<TARGET_PROPERTY:TYPE>,MODULE_LIBRARY>")
target_link_libraries(sette_engine
  PUBLIC nlohmann_json::nlohmann_json
  PRIVATE Boost::headers INTERFACE "$<IF:${in_module},boost_program_options,Boost::program_options>")
set_target_properties(sette_engine PROPERTIES POSITION_INDEPENDENT_CODE ON CXX_VISIBILITY_PRESET hidden)
