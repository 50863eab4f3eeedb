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

}  // namespace

std::optional<OptionSpec> read_option(std::string_view line) {
  Words words(line);
  if (!words.accept("option") || !words.accept("name")) return std::nullopt;
  OptionSpec spec;
  spec.name = words.take_until("type");
  words.take();
  spec.type = take_type(words);
  spec.least = std::numeric_limits<std::int64_t>::min();
  spec.most = std::numeric_limits<std::int64_t>::max();
  if (spec.type == OptionType::String) return spec;
  while (!words.done()) {
    if (words.accept("min")) {
      spec.least = words.accept_number().value_or(spec.least);
    } else if (words.accept("max")) {
      spec.most = words.accept_number().value_or(spec.most);
    } else if (words.accept("var")) {
      spec.choices.push_back(words.take_until("var"));
    } else {
      words.take();
    }
  }
  return spec;
}

void read_info(std::string_view line, Thought& thought) {
  Words words(line);
  if (!words.accept("info")) return;
  Thought read = thought;
  while (!words.done() && !words.accept("string") && !words.accept("pv")) {
    if (words.accept("multipv")) {
      if (words.accept_number() != 1) return;
    } else if (words.accept("cp")) {
      take_number(words, read.centipawns);
    } else if (words.accept("depth")) {
      take_number(words, read.depth);
    } else if (words.accept("nodes")) {
      take_number(words, read.nodes);
    } else {
      words.take();
    }
  }
  thought = read;
}

std::optional<std::string> read_error(std::string_view line) {
  Words words(line);
  if (!words.accept("info") || !words.accept("string")) return std::nullopt;
  if (!words.accept("error:") && !words.accept("error")) return std::nullopt;
  return std::string(words.rest());
}

}  // namespace sette::wire
