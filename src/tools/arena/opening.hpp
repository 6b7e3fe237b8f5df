// The seeded random start that a pair of rounds shares.
#pragma once

#include <cstdint>
#include <vector>

#include "rules/move.hpp"
#include "rules/options.hpp"

namespace cathedral::arena {

// Few enough that a move which suits both colours always exists.
inline constexpr int max_opening_moves = 6;

// Just the cathedral where it comes first. Otherwise two moves, or bots without chance would repeat one match.
constexpr int usual_opening_moves(const Rules& rules) {
    return rules.cathedral_start == CathedralStart::placed ? 1 : 2;
}

// The cathedral counts as a move. No piece is handed, so the moves are legal whichever colour starts.
std::vector<Move> random_opening(const Rules& rules, int length, std::uint64_t seed);

}  // namespace cathedral::arena
