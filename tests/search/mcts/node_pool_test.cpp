#include "search/mcts/node_pool.hpp"

#include <doctest/doctest.h>

#include "protocol/os/memory.hpp"
#include "tests/support/games.hpp"

namespace sette::test {
namespace {

using namespace search;

TEST_CASE("a node pool never gives out more than one half") {
  NodePool pool(1);
  for (int round = 0; round < 3; ++round) {
    NodePool::Chunk chunk;
    std::size_t bytes = 0;
    for (NodePool::Ref ref = pool.allocate(chunk, 640); ref != NodePool::kNone; ref = pool.allocate(chunk, 640)) {
      REQUIRE(pool.is_current(ref));
      REQUIRE(pool.is_current(ref + 9));
      bytes += 640;
    }
    CHECK(pool.nearly_full());
    CHECK(bytes > 450'000);
    CHECK(bytes <= 524'288);
    pool.swap_halves();
    CHECK_FALSE(pool.nearly_full());
    CHECK_FALSE(pool.is_current(NodePool::kNone));
  }
}

TEST_CASE("a node pool larger than the machine's memory is refused") {
  CHECK_HOLDS(refusal([] { const NodePool pool(std::size_t{1} << 30, os::huge_page_memory()); }), "cannot be had");
}

}  // namespace
}  // namespace sette::test
