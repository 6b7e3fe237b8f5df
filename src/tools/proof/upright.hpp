// Turning the board keeps a position's value, so a proof holds one of each position's four rotations.
#pragma once

#include "rules/symmetry.hpp"

namespace cathedral::proof {

// The same one of the four, whichever of them it is given.
struct Upright {
    explicit Upright(const Position& original);

    Position position;
    int rotation = 0;
    std::uint64_t hash = 0;
};

inline Turn turned(Symmetry symmetry, const Turn& turn) { return {symmetry(turn.move), symmetry(turn.spared)}; }

}  // namespace cathedral::proof
