#pragma once

#include "protocol/gui/browser/engine_job.hpp"

namespace sette::gui {

// A browser's thread cannot wait for a search. So the first question that has no answer yet ends the request, by
// throwing a PendingJob. The host runs that job, and makes the request again with all the transcripts so far.
class ReplayingAdviser final : public Adviser {
 public:
  // It is no std::exception, so that no handler takes it for a fault.
  struct PendingJob {
    Json job;
  };

  // Each has the `job` and its `transcript`.
  void replay(Json::array_t finished);

  std::vector<wire::Variation> analyse(const SearchQuery& query, int lines) override;
  std::string answer(const SearchQuery& query, int lines, const std::string& question) override;

 private:
  Transcript run(const SearchQuery& query, int lines, const std::vector<std::string>& last_commands);

  Json::array_t finished_;
  std::size_t next_ = 0;
};

}  // namespace sette::gui
