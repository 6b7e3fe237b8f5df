#include "rules/perft.hpp"

namespace cathedral {

std::uint64_t perft(const Position& position, int depth) {
    if (depth <= 0) return 1;
    if (depth == 1) return static_cast<std::uint64_t>(position.legal_move_count());
    std::uint64_t sequences = 0;
    position.legal_moves().for_each([&](Move move) {
        Position next = position;
        next.play(move);
        sequences += perft(next, depth - 1);
    });
    return sequences;
}

}  // namespace cathedral
