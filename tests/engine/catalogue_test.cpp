#include "engine/variants/catalogue.hpp"

#include <doctest/doctest.h>

#include "tests/support/games.hpp"

namespace sette::test {
namespace {

const std::string kClean = "[base:plimil]\nblue = a5 c4 d3 e1\nfacing = n\n[mine:base]\nend_count = 5\n";

std::string meaning_of(std::string_view file) {
  const Catalogue variants(file);
  const auto game = variants.at("mine").rules->start();
  game->play(kBlue);
  game->play(kRed);
  return game->fen({}) + game->diagram().back();
}

std::string as_utf16(std::string_view text, bool big_endian) {
  std::string bytes = big_endian ? "\xFE\xFF" : "\xFF\xFE";
  for (const char c : text) bytes += big_endian ? std::string{'\0', c} : std::string{c, '\0'};
  return bytes;
}

std::string fault_in(std::string_view file) {
  return refusal([&] { const Catalogue variants(file); });
}

TEST_CASE("a variant file is read as people save it") {
  const std::string meaning = meaning_of(kClean);
  CHECK_HOLDS(meaning, " b n 0 0");
  CHECK_HOLDS(meaning, "ends at 5");
  for (const std::string& file : {
           "\xEF\xBB\xBF" + kClean,
           as_utf16(kClean, false),
           as_utf16(kClean, true),
           std::string("[base:plimil]\r\nfacing = n\r\n\r\n[mine:base]\r\nend_count = 5"),
           std::string("[base:plimil]\rfacing = n\r[mine:base]\rend_count = 5\r"),
           std::string("; mine\n# too\n[mine:plimil] ; here\nfacing = n ; north\nend_count = 5 # five\n"),
           std::string("[ MINE : Plimil ]\n\tFacing\t=\tN\nEND_COUNT=5\nBlue = A5, C4,D3 ,E1\n"),
           std::string("[mine:base]\n[base:plimil]\nfacing = \"n\"\nend_count\xC2\xA0=\xC2\xA0"
                       "5\n"),
           std::string("[mine:v1.2]\n[v1.2:plimil]\nfacing = n\nend_count = 5\n"),
           kClean + "board = ...l2... / .sls222. / .lsls22. / lslsls22 / 11slslsl / .11slsl. / .111sls. / ...1l...\n",
       }) {
    CAPTURE(file);
    CHECK(meaning_of(file) == meaning);
  }
}

TEST_CASE("a variant file can correct a built-in variant") {
  const Catalogue variants("[plimil:plimil]\nfacing = e\n[child:plimil]\n");
  CHECK(variants.names() == std::vector<std::string>{"plimil", "plimil10", "plimil-book", "plimil10-book", "jungle",
                                                     "jungle3", "jungle4", "jungle-touch", "child"});
  CHECK_HOLDS(variants.standard().rules->start()->fen({}), " b e 0 0");
  CHECK_HOLDS(variants.at("CHILD").rules->start()->fen({}), " b e 0 0");
  CHECK_HOLDS(variants.at("plimil10").rules->start()->fen({}), " b ne 0 0");
}

TEST_CASE("a wrong key in a variant file is refused with its section and its name") {
  for (const std::string line : {"game = chess",
                                 "colour = blue",
                                 "board = SSSS",
                                 "blue = a5 c4 d3 a1",
                                 "blue = a5 c4 d3 d3",
                                 "blue = a5 c4 d3 b2",
                                 "blue = a5 c4 d3 z9",
                                 "red = d8 e6 f5 a5",
                                 "red = d8 e6 f5",
                                 "facing = up",
                                 "large_pegs = 9",
                                 "large_pegs = -1",
                                 "large_pegs = four",
                                 "large_pegs =",
                                 "own = 11",
                                 "own = 19",
                                 "opposing = 7",
                                 "neutral = 12.0",
                                 "small_shows = side",
                                 "large_shows = top",
                                 "small_shows = middle",
                                 "end_count = 0",
                                 "end_count = 12",
                                 "added_endings = loss",
                                 "ply_limit = 0",
                                 "ply_limit = 10001",
                                 "ply_limit = 99999999999999999999",
                                 "own = 18\nOWN = 18",
                                 "board = ...L2.../.SLS222./.LSLS22./LSLSLS22/11SLSLSL/.11SLSL./.111SLS./...SL...",
                                 "board = ...L2.../.SLS222./.LSLS22./LSLSLS22/11SLSLSL/.11SLSL./.111SLS./...1X...",
                                 "board = 22222222/22222222/2SSSSSSS/SSSSSSSS/SSSSSSSS/1SSSSSSS/11111111/11111111"}) {
    const std::string fault = fault_in("[child:bad]\n[bad:plimil]\n" + line);
    CHECK_HOLDS(fault, "section [bad]");
    CHECK_HOLDS(fault, "'" + line.substr(0, line.find(' ')) + "'");
  }
}

TEST_CASE("an incomplete or malformed variant file is refused with the place of the fault") {
  CHECK(fault_in("[a]\n") == "section [a]: key 'game': it is missing");
  CHECK(fault_in("[a]\ngame = plimil") == "section [a]: key 'board': it is missing");
  CHECK(fault_in("[a:b]") == "section [a]: its parent 'b' is not defined");
  CHECK(fault_in("[a:a]") == "section [a]: its parent 'a' is not defined");
  CHECK(fault_in("[a:b]\n[b:a]") == "section [a]: its parents run in a circle");
  CHECK(fault_in("[a:plimil]\n[A:plimil]") == "section [a] is given twice");
  CHECK(fault_in("[a:plimil]\nown 18") == "section [a]: 'own 18' is not a line of the form key = value");
  CHECK(fault_in("\nown = 18") == "line 2: 'own = 18' stands before the first [section]");
  CHECK_HOLDS(fault_in("[a:plimil]\n= 18"), "section [a]");
  CHECK_HOLDS(fault_in("[a:plimil"), "line 1");
  CHECK_HOLDS(fault_in("["), "line 1");
  CHECK_HOLDS(fault_in("[]"), "line 1");
  CHECK_HOLDS(fault_in("# nothing"), "no [section]");
  CHECK_HOLDS(fault_in(std::string("\x7F"
                                   "ELF\0\0",
                                   6)),
              "not a text file");
}

}  // namespace
}  // namespace sette::test
