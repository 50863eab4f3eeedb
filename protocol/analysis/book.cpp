#include "protocol/analysis/book.hpp"

#include <algorithm>
#include <cmath>
#include <optional>
#include <set>

#include "engine/util/error.hpp"
#include "engine/util/text.hpp"
#include "protocol/analysis/local_search.hpp"
#include "protocol/analysis/ordered_work.hpp"
#include "protocol/wire/format.hpp"
#include "protocol/wire/replies.hpp"

namespace sette::analysis {
namespace {

struct Judgement {
  double score = 0;  // the mover's
  double draw = 0;
};

struct Candidate {
  std::string moves;
  std::string fen;
  Judgement judgement;
};

// Plays out the candidate with a given number, and keeps it if it is balanced.
class CandidateMaker {
 public:
  explicit CandidateMaker(const BookPlan& plan) : plan_(plan), search_(plan.settings, plan.nodes) {}

  std::optional<Candidate> operator()(std::uint64_t number) {
    Random random(mix64(plan_.seed) + mix64(~number));
    search_.restart(random.next());
    const std::unique_ptr<Game> game = plan_.variant.rules->start();
    while (game->phase() == Phase::SetUp)
      game->play(plan_.random_setups ? game->random_choice(random) : search_.search(*game, plan_.nodes).best_move);
    for (std::int64_t ply = 0; game->phase() == Phase::Roll || (game->phase() == Phase::Move && ply < plan_.plies);
         ++ply)
      game->play(game->phase() == Phase::Roll ? game->random_choice(random) : plausible_move(*game, random));
    if (game->phase() == Phase::Over) return std::nullopt;
    const std::optional<Judgement> judgement = judge_if_balanced(*game);
    if (!judgement) return std::nullopt;
    return Candidate{join(game->history({}), " "), game->fen({}), *judgement};
  }

 private:
  std::string plausible_move(const Game& game, Random& random) {
    constexpr int kChoices = 4;
    const search::Report report = search_.search(game, std::max<std::int64_t>(plan_.nodes / 20, 1), kChoices);
    const std::string& token = report.lines.at(random.below(static_cast<unsigned>(report.lines.size()))).moves.at(0);
    return token.substr(0, token.find(':'));
  }

  // Each player knows only their own secrets, so the opponent's view, after the best move, counts as much.
  std::optional<Judgement> judge_if_balanced(const Game& game) {
    constexpr double kFurthestView = 0.1;  // beyond the margin: a second view seldom makes up for more
    const search::Report own = search_.search(game, plan_.nodes);
    double score = own.lines.at(0).score;
    if (std::abs(score - 0.5) > plan_.margin + kFurthestView) return std::nullopt;
    const std::unique_ptr<Game> next = game.clone();
    next->play(own.best_move);
    if (next->phase() == Phase::Move && next->mover() != game.mover())
      score = (score + 1 - search_.search(*next, plan_.nodes).lines.at(0).score) / 2;
    if (std::abs(score - 0.5) > plan_.margin) return std::nullopt;
    return Judgement{score, own.lines.at(0).draw};
  }

  const BookPlan& plan_;
  LocalSearch search_;
};

// A dead draw is balanced too, but tells no engines apart. It is let in only where nothing else comes.
class DrawFilter {
 public:
  bool refuses(const Judgement& judgement) {
    constexpr double kMostDraws = 1.0 / 3;
    constexpr int kPatience = 50;
    draws_in_a_row_ = judgement.draw > kMostDraws ? draws_in_a_row_ + 1 : 0;
    return draws_in_a_row_ > 0 && draws_in_a_row_ <= kPatience;
  }

 private:
  int draws_in_a_row_ = 0;
};

}  // namespace

void make_book(const BookPlan& plan, const std::atomic<bool>& cancel,
               const std::function<void(const std::string&)>& on_line) {
  constexpr std::uint64_t kPatience = 1000;
  std::set<std::string> fens;
  std::uint64_t misses = 0;
  DrawFilter draws;
  const auto take = [&](const std::optional<Candidate>& candidate) {
    if (candidate && draws.refuses(candidate->judgement)) return true;
    if (candidate && fens.insert(candidate->fen).second) {
      misses = 0;
      on_line(wire::formatted("startpos moves {} id \"{}\"; ce {};", candidate->moves, fens.size(),
                              wire::centipawns(candidate->judgement.score)));
    } else if (++misses == kPatience) {
      throw InputError(
          wire::formatted("after {} openings, {} candidates in a row were unbalanced or not new; give a larger "
                          "--margin or other --plies",
                          fens.size(), kPatience));
    }
    return fens.size() < plan.count;
  };
  work_in_order(UINT64_MAX, plan.threads, cancel, [&] { return CandidateMaker(plan); }, take);
}

}  // namespace sette::analysis
