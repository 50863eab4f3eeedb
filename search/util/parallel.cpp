#include "search/util/parallel.hpp"

#include <system_error>
#include <thread>
#include <vector>

namespace sette::search {
namespace {

bool try_to_start(std::vector<std::jthread>& helpers, const std::function<void(int)>& work, int thread_id) {
  try {
    helpers.emplace_back(std::cref(work), thread_id);
    return true;
  } catch (const std::system_error&) {
    return false;
  }
}

}  // namespace

void run_in_parallel(int size, const std::function<void(int)>& work) {
  std::vector<std::jthread> helpers;
  for (int thread_id = 1; thread_id < size; ++thread_id) {
    if (!try_to_start(helpers, work, thread_id)) break;
  }
  work(0);
}

}  // namespace sette::search
