#pragma once

#include <cstdint>
#include <functional>
#include <span>
#include <string>
#include <vector>

#include "protocol/training/data_file.hpp"
#include "search/searcher.hpp"

namespace sette::training {

// The games in some files.
class Dataset {
 public:
  using Use = std::function<void(const NamedVariant&, const TrainingGame&)>;

  // Throws InputError if a file is bad, if they are of different games, or if they hold no game at all.
  explicit Dataset(std::span<const std::string> paths, DataFile::Check check = DataFile::Check::Now);

  [[nodiscard]] std::span<const DataFile> files() const { return files_; }
  [[nodiscard]] const search::GameSupport& support() const { return *support_; }
  [[nodiscard]] std::uint64_t games() const { return games_before_.back(); }

  // From 0, in the order in which the files first name them.
  [[nodiscard]] std::uint32_t number_of(const NamedVariant& variant) const;

  // An InputError from `use` gets the game's file and number.
  void use_random_game(Random& random, const Use& use) const;

 private:
  std::vector<DataFile> files_;
  std::vector<std::string> variant_names_;
  std::vector<std::uint64_t> games_before_{0};  // each file, and the end
  const search::GameSupport* support_ = nullptr;
};

}  // namespace sette::training
