#include "engine/plimil/perft.hpp"

#include "engine/util/cpu_dispatch.hpp"

namespace sette::plimil {
namespace {

// Never asked, since every counter is known.
struct NoChance {
  template <std::size_t N>
  static unsigned draw(const Weights<N>& /*weights*/) {
    return 0;
  }
};

template <class Cpu>
std::uint64_t count_sequences(const Position& position, int depth);

template <class Cpu>
SETTE_INLINE std::uint64_t count_after(Position position, Move move, int depth) {
  NoChance no_chance;
  position.play(move, no_chance);
  if (position.over()) return 0;
  return depth == 2 ? position.moves().size() : count_sequences<Cpu>(position, depth - 1);
}

template <class Cpu>
std::uint64_t count_sequences(const Position& position, int depth) {
  return Cpu::enter([&] {
    std::array<Move, kMaxMoves> moves;
    std::uint64_t total = 0;
    for (const Move move : std::span(moves).first(position.list_moves(moves))) {
      total += count_after<Cpu>(position, move, depth);
    }
    return total;
  });
}

}  // namespace

std::uint64_t perft(const Position& position, Move move, int depth, CpuChoice cpu) {
  if (depth == 1) return 1;
  return with_cpu(cpu, [&]<class Cpu>(Cpu) { return count_after<Cpu>(position, move, depth); });
}

}  // namespace sette::plimil
