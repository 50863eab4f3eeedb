#include "protocol/wire/reply_reader.hpp"

#include <limits>

#include "protocol/wire/words.hpp"

namespace sette::wire {
namespace {

OptionType take_type(Words& words) {
  if (words.accept("check")) return OptionType::Check;
  if (words.accept("spin")) return OptionType::Spin;
  return words.accept("combo") ? OptionType::Combo : OptionType::String;
}

void take_number(Words& words, std::optional<std::int64_t>& field) {
  if (const std::optional<std::int64_t> value = words.accept_number()) field = value;
}

// `mate 0` is said by a side that has lost.
void take_mate(Words& words, Variation& line) {
  line.mate = words.accept_number();
  if (line.mate) line.info.centipawns = *line.mate > 0 ? kWinningScore : -kWinningScore;
}

// Reads up to the moves, if there are any.
void take_info_fields(Words& words, Variation& line) {
  while (!words.done() && !words.accept("pv")) {
    if (words.accept("string")) {
      words = Words("");
    } else if (words.accept("multipv")) {
      line.rank = words.accept_number().value_or(0);
    } else if (words.accept("cp")) {
      take_number(words, line.info.centipawns);
    } else if (words.accept("mate")) {
      take_mate(words, line);
    } else if (words.accept("depth")) {
      take_number(words, line.info.depth);
    } else if (words.accept("nodes")) {
      take_number(words, line.info.nodes);
    } else {
      words.take();
    }
  }
}

}  // namespace

std::optional<OptionSpec> read_option(std::string_view line) {
  Words words(line);
  if (!words.accept("option") || !words.accept("name")) return std::nullopt;
  OptionSpec spec;
  spec.name = words.take_until("type");
  words.take();
  spec.type = take_type(words);
  spec.min = std::numeric_limits<std::int64_t>::min();
  spec.max = std::numeric_limits<std::int64_t>::max();
  if (spec.type == OptionType::String) return spec;
  while (!words.done()) {
    if (words.accept("default")) {
      spec.default_value = spec.type == OptionType::Combo ? words.take_until("var") : std::string(words.take());
    } else if (words.accept("min")) {
      spec.min = words.accept_number().value_or(spec.min);
    } else if (words.accept("max")) {
      spec.max = words.accept_number().value_or(spec.max);
    } else if (words.accept("var")) {
      spec.choices.push_back(words.take_until("var"));
    } else {
      words.take();
    }
  }
  return spec;
}

void read_info(std::string_view line, SearchInfo& info) {
  Words words(line);
  if (!words.accept("info")) return;
  Variation read{1, info, {}};
  take_info_fields(words, read);
  if (read.rank == 1) info = read.info;
}

std::optional<Variation> read_variation(std::string_view line) {
  Words words(line);
  if (!words.accept("info")) return std::nullopt;
  Variation read;
  take_info_fields(words, read);
  read.moves = words.take_all();
  return read.info.centipawns && !read.moves.empty() ? std::optional(read) : std::nullopt;
}

void Ranking::read(std::string_view line) {
  if (const std::optional<Variation> variation = read_variation(line)) latest_[variation->rank] = *variation;
}

std::vector<Variation> Ranking::lines() const {
  std::vector<Variation> ranked;
  ranked.reserve(latest_.size());
  for (const auto& [rank, variation] : latest_) ranked.push_back(variation);
  return ranked;
}

std::optional<std::string> read_error(std::string_view line) {
  Words words(line);
  if (!words.accept("info") || !words.accept("string")) return std::nullopt;
  if (!words.accept("error:") && !words.accept("error")) return std::nullopt;
  return std::string(words.rest());
}

}  // namespace sette::wire
