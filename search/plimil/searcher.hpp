#pragma once

#include <memory>

#include "search/searcher.hpp"

namespace sette::plimil {

std::unique_ptr<search::Searcher> make_searcher(search::Pool& pool);

}  // namespace sette::plimil
