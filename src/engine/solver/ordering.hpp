// Which moves to try first. Nothing here can change a result, only what it costs.
#pragma once

#include <array>
#include <cstdint>
#include <vector>

#include "engine/solver/endgame.hpp"

namespace cathedral::solver {

struct RankedMove {
    Move move;
    int rank = 0;
};

class MoveRanker {
public:
    explicit MoveRanker(const Endgame& game);

    int rank(Move move, const Claims& claims) const;

private:
    const Endgame& game_;
    std::array<int, building_kind_count> kind_ranks_{};
    std::array<std::int16_t, square_limit> square_ranks_{};
};

}  // namespace cathedral::solver
