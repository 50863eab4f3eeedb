#pragma once

#include <memory>
#include <string_view>

#include "search/searcher.hpp"

namespace sette::jungle {

std::unique_ptr<search::Searcher> make_searcher(search::NodePool& pool, search::EvaluatorKind evaluator);

// The bytes of built-in.net, which the build embeds.
std::string_view built_in_network();

}  // namespace sette::jungle
