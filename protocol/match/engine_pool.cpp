#include "protocol/match/engine_pool.hpp"

#include <algorithm>
#include <functional>

#include "engine/util/error.hpp"
#include "engine/util/text.hpp"
#include "protocol/match/records/digest.hpp"

namespace sette::match {
namespace {

std::vector<std::size_t> luck_in(const Opening& opening, const Variant& variant) {
  const std::hash<std::string> hash;
  std::vector<std::size_t> luck(opening.setups.size());
  std::ranges::transform(opening.setups, luck.begin(), hash);
  if (!opening.fen) return luck;
  const std::unique_ptr<Game> game = variant.from_fen(*opening.fen);
  if (game->fen(0) != game->fen(1)) luck.push_back(hash(*opening.fen));  // a bare board has no secret
  return luck;
}

}  // namespace

Driver& Stable::driver(std::size_t entrant, unsigned leg, const Opening& opening) {
  Stall& stall = stalls_[key(entrant, leg)];
  const std::vector<std::size_t> luck = luck_in(opening, *conditions_.variant.rules);
  if (std::ranges::any_of(luck, [&](std::size_t item) { return stall.luck_met.contains(item); })) {
    stall.driver->quit();
    stall = {};
  }
  if (!stall.driver) stall.driver = start(entrant);
  stall.luck_met.insert(luck.begin(), luck.end());
  return *stall.driver;
}

void Stable::dismiss() {
  for (auto& [place, stall] : stalls_) {
    if (stall.driver) stall.driver->quit();
  }
}

std::unique_ptr<Driver> Stable::start(std::size_t index) {
  const Entrant& entrant = conditions_.entrants.at(index);
  const std::string label = entrant.name + " #" + std::to_string(number_) + '.' + std::to_string(++started_) + ' ';
  const auto tap = [label, log = log_](char direction, std::string_view line) { log->note(label + direction, line); };
  return in_context("engine " + quote(entrant.name), [&] {
    const std::string& hash = conditions_.program_hashes.at(index);
    if (!hash.empty() && sha256_of_file(entrant.command.program) != hash) {
      throw InputError("its program has been rebuilt since the match began");
    }
    return std::make_unique<Driver>(entrant, cancel_, log_ != nullptr ? Connection::Tap(tap) : nullptr);
  });
}

}  // namespace sette::match
