#include "rules/random_move.hpp"

#include <cassert>

namespace cathedral {

Move random_move(const Position& position, Random& random) {
    assert(!position.is_over());
    const Placements moves = position.legal_moves();
    return moves[random.below(moves.size())];
}

}  // namespace cathedral
