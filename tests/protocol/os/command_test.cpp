#include "protocol/os/command.hpp"

#include <doctest/doctest.h>

namespace sette::test {
namespace {

TEST_CASE("a command is split as a shell would split it, with nothing expanded") {
  CHECK(os::split_like_shell(R"( a\ b  'c "d' "e \" \n"f '' $HOME;* )") ==
        std::vector<std::string>{"a b", "c \"d", R"(e " \nf)", "", "$HOME;*"});
}

TEST_CASE("on Windows a command's backslashes are kept") {
  CHECK(os::split_like_shell(R"(C:\a\b.exe "\\host\my nets\" 'c d')", os::Backslash::Plain) ==
        std::vector<std::string>{R"(C:\a\b.exe)", R"(\\host\my nets\)", "c d"});
}

TEST_CASE("a Windows command line quotes only what needs it, and doubles backslashes only before a quote") {
  const std::string line = os::windows_command_line(R"(C:\my engines\a.exe)", {R"(a\b\)", "", R"(c d\)", R"(e\"f"g)"});
  const std::string expected = R"("C:\my engines\a.exe" a\b\ "" "c d\\" "e\\\"f\"g")";
  CHECK(line == expected);
}

}  // namespace
}  // namespace sette::test
