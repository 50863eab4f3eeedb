#include "protocol/training/dataset.hpp"

#include <algorithm>

#include "engine/util/error.hpp"

namespace sette::training {

Dataset::Dataset(std::span<const std::string> paths, DataFile::Check check) {
  for (const std::string& path : paths) {
    const DataFile& file = files_.emplace_back(path, DataFile::TornEnd::Refuse, check);
    const search::GameSupport* support = &search::support_for(*file.variant().rules);
    if (support_ != nullptr && support != support_)
      throw InputError("file '" + path + "': it is of another game than the first");
    support_ = support;
    if (number_of(file.variant()) == variant_names_.size()) variant_names_.push_back(file.variant().name);
    games_before_.push_back(games() + file.games());
  }
  if (games() == 0) throw InputError("there are no games to take samples from");
}

std::uint32_t Dataset::number_of(const NamedVariant& variant) const {
  return static_cast<std::uint32_t>(std::ranges::find(variant_names_, variant.name) - variant_names_.begin());
}

void Dataset::use_random_game(Random& random, const Use& use) const {
  const std::uint64_t number = random.next() % games();
  const auto before = std::ranges::upper_bound(games_before_, number) - 1;
  const DataFile& file = files_[before - games_before_.begin()];
  const TrainingGame game = file.game(number - *before);
  in_context(file.label(number - *before), [&] { use(file.variant(), game); });
}

}  // namespace sette::training
