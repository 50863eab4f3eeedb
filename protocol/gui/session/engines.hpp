// How the GUI reaches engines. protocol/gui/desktop/ does it with processes. They are given the variant itself, so
// that no path or file is needed here.
#pragma once

#include <exception>
#include <optional>
#include <string>
#include <vector>

#include "protocol/gui/store/saved_game.hpp"
#include "protocol/wire/option_spec.hpp"
#include "protocol/wire/reply_reader.hpp"

namespace sette::gui {

struct EngineInfo {
  std::string name;
  std::vector<wire::OptionSpec> options;
};

struct SearchQuery {
  SearchQuery(const referee::GameLine& line, wire::Go limits)
      : variant(line.variant), position(line.position), go(std::move(limits)) {}

  NamedVariant variant;
  wire::Position position;
  wire::Go go;
  std::optional<std::uint64_t> seed;  // with one, the answer depends on no earlier search
};

struct MoveRequest {
  std::string game;  // its id
  Seat seat;
  PlayerSettings player;
  SearchQuery query;
};

// With neither a move nor a fault, the engine has run out of time.
struct MoveReply {
  std::optional<std::string> move;
  wire::SearchInfo info;
  Clock::duration time{};
  std::string fault;   // fit for anybody
  std::string detail;  // may quote the engine, and so its secrets

  static MoveReply failure(const char* fault, const std::exception& error) {
    return {.move = {}, .info = {}, .fault = fault, .detail = error.what()};
  }
};

// The engines that take seats. No call waits for a search.
class PlayingEngines {
 public:
  virtual ~PlayingEngines() = default;

  [[nodiscard]] virtual const std::vector<EngineInfo>& list() const = 0;

  // One request is open at a time, until its reply has been taken or it is cancelled.
  virtual void start(MoveRequest request) = 0;
  virtual std::optional<MoveReply> take_reply() = 0;
  virtual void cancel() = 0;

  // They will not be needed for a while.
  virtual void quit() = 0;

  // The latest of what a seat's engine was told and said. Throws InputError.
  [[nodiscard]] virtual std::string log_of(const std::string& game, Seat seat) const = 0;
};

inline constexpr int kMaxLines = 500;  // Sette's highest MultiPV

// A Sette for hints and analysis, which is told only what the page may know. Each search is short: the page asks again
// for a deeper one, so nothing runs on behind a page that has been closed.
class Analyst {
 public:
  virtual ~Analyst() = default;

  // The best line first; none if the game is over. Throws InputError. Other requests may be answered meanwhile.
  virtual std::vector<wire::Variation> analyse(const SearchQuery& query, int lines) = 0;
};

// An Analyst that also answers the protocol's queries about a position, in the same way.
class Adviser : public Analyst {
 public:
  // What follows `response`. If the query has a limit of nodes, that search comes first.
  virtual std::string answer(const SearchQuery& query, int lines, const std::string& question) = 0;
};

}  // namespace sette::gui
