add_library(sette_wire STATIC wire/commands.cpp wire/line_buffer.cpp wire/replies.cpp wire/words.cpp)
target_link_libraries(sette_wire PRIVATE Boost::headers fmt::fmt-header-only)

configure_file(uci/version.hpp.in "${PROJECT_BINARY_DIR}/generated/protocol/uci/version.hpp" @ONLY)
add_library(sette_uci STATIC
  uci/commands.cpp uci/console.cpp uci/engine.cpp uci/go.cpp uci/inbox.cpp uci/options.cpp uci/options_file.cpp
  uci/query.cpp uci/serve.cpp uci/table.cpp uci/text_file.cpp)
target_link_libraries(sette_uci PUBLIC sette_wire sette_search PRIVATE spdlog_headers)

add_executable(sette cli/bench.cpp cli/main.cpp cli/protocol.cpp cli/standard_streams.cpp cli/subcommand.cpp)
target_link_libraries(sette PRIVATE sette_uci Boost::program_options)
