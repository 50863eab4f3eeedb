#include "protocol/gui/browser/engine_job.hpp"

#include "protocol/referee/variant_description.hpp"
#include "protocol/wire/command_writer.hpp"
#include "protocol/wire/words.hpp"

namespace sette::gui {

Json make_job(const NamedVariant& variant, const std::vector<wire::SetOption>& options,
              const std::vector<std::string>& commands) {
  constexpr const char* kVariantFile = "variants.ini";
  Json setup{{"files", {{kVariantFile, write_variant(variant)}}}, {"commands", Json::array()}};
  for (const auto& list : {referee::options_to_play(variant, kVariantFile), options}) {
    for (const wire::SetOption& option : list) setup["commands"].push_back(wire::write_setoption(option));
  }
  return {{"setup", setup}, {"commands", commands}};
}

void check_transcript(const Transcript& transcript) {
  for (const std::string& line : transcript) {
    if (const std::optional<std::string> cause = wire::read_error(line)) throw InputError(*cause);
  }
}

std::string text_after(std::string_view word, const Transcript& transcript) {
  for (const std::string& line : transcript) {
    if (wire::Words words(line); words.accept(word)) return std::string(words.rest());
  }
  throw InputError("it sent no " + std::string(word));
}

}  // namespace sette::gui
