#include "protocol/os/command.hpp"

#include <doctest/doctest.h>

namespace sette::test {
namespace {

TEST_CASE("a command is split as a shell would split it, with nothing expanded") {
  CHECK(os::split_like_shell(R"( a\ b  'c "d' "e \" \n"f '' $HOME;* )") ==
        std::vector<std::string>{"a b", "c \"d", R"(e " \nf)", "", "$HOME;*"});
}

}  // namespace
}  // namespace sette::test
