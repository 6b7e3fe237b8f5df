// Which moves to try first. Nothing here can change a result, only what it costs.
#pragma once

#include <array>

#include "solver/endgame.hpp"

namespace cathedral::solver {

struct RankedMove {
    Move move;
    int rank = 0;
};

// Ranks the mover's moves on the front: the higher, the likelier to lead to a short proof.
class MoveRanker {
public:
    explicit MoveRanker(const Endgame& game);

    int rank(Move move, const Claims& claims) const;

private:
    int rank_claims(const Claims& claims) const;

    const Endgame& game_;
    const Side& own_;
    const Side& rival_;
    Bitboard lone_squares_;
    Bitboard beside_prey_;
    std::array<int, kind_count> kind_ranks_{};
};

}  // namespace cathedral::solver
