#include "search/util/parallel.hpp"

#include <system_error>
#include <thread>
#include <vector>

namespace sette::search {
namespace {

bool try_to_start(std::vector<std::jthread>& helpers, const std::function<void(int)>& work, int member) {
  try {
    helpers.emplace_back(std::cref(work), member);
    return true;
  } catch (const std::system_error&) {
    return false;
  }
}

}  // namespace

void run_crew(int size, const std::function<void(int)>& work) {
  std::vector<std::jthread> helpers;
  for (int member = 1; member < size; ++member) {
    if (!try_to_start(helpers, work, member)) break;
  }
  work(0);
}

}  // namespace sette::search
