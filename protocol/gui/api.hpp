// What the page can ask for. It is private to the page, and changes with it.
#pragma once

#include <string_view>

#include "protocol/gui/analyst.hpp"
#include "protocol/gui/host.hpp"
#include "protocol/gui/saved_setups.hpp"

namespace sette::gui {

struct Services {
  const Catalogue& catalogue;
  const Roster& roster;
  const Shelf& shelf;
  SavedSetups& setups;
  Host& host;
  Analyst& analyst;
};

// Throws InputError.
Json answer_request(const Services& services, std::string_view name, const Json& request);

}  // namespace sette::gui
