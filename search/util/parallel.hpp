#pragma once

#include <functional>

namespace sette::search {

// Runs work(0) here and work(1), work(2)... on threads of their own, and waits for them all.
// If the system has fewer threads to give, fewer run.
void run_in_parallel(int size, const std::function<void(int)>& work);

}  // namespace sette::search
