#include "tools/arena/opening.hpp"

#include <cassert>

#include "base/random.hpp"
#include "rules/random_move.hpp"

namespace cathedral::arena {

std::vector<Move> random_opening(const Rules& rules, int length, std::uint64_t seed) {
    assert(length >= 0 && length <= max_opening_moves);
    Random random(seed);
    Position position(rules);
    std::vector<Move> moves;
    while (std::ssize(moves) < length && !position.is_over()) {
        const Move move = random_move(position, random);
        if (is_handed(move.kind())) continue;
        position.play(move);
        moves.push_back(move);
    }
    return moves;
}

}  // namespace cathedral::arena
