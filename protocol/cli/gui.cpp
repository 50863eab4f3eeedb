#include <unistd.h>

#include "engine/util/error.hpp"
#include "protocol/cli/program.hpp"
#include "protocol/cli/subcommand.hpp"

namespace sette::cli {

// The server needs shared libraries that the engine must do without, so it is a program of its own. It takes over this
// process, and so every signal that is meant for it.
int run_gui(const Arguments& arguments) {
  std::string server = own_program().replace_filename("sette-gui");
  Arguments words = arguments;
  std::vector<char*> argv{server.data()};
  for (std::string& word : words) argv.push_back(word.data());
  argv.push_back(nullptr);
  execvp(server.c_str(), argv.data());
  throw InputError("cannot start '" + server +
                   "', which is built beside sette if cpp-httplib is installed: " + system_message());
}

}  // namespace sette::cli
