#pragma once

#include <cassert>

#include "base/random.hpp"
#include "rules/position.hpp"

namespace cathedral {

// Uniform among the legal moves. The round must not be over.
inline Move random_move(const Position& position, Random& random) {
    assert(!position.is_over());
    const Placements moves = position.legal_moves();
    return moves[random.below(moves.size())];
}

}  // namespace cathedral
