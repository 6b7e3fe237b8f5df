// Plays seeded rounds against itself, and keeps the positions that make good puzzles.
#pragma once

#include <cstdint>
#include <functional>

#include "tools/puzzles/puzzle.hpp"

namespace cathedral::puzzles {

// The defaults give the app's puzzles. Nothing depends on time, so a plan gives the same puzzles on every machine.
struct Plan {
    std::uint64_t seed = 1;
    int each = 20;                // puzzles of each theme at each difficulty
    int rounds = 1000000;         // the most to play
    std::uint64_t nodes = 50000;  // the solver's budget for finding a position's best moves

    std::size_t wanted() const { return static_cast<std::size_t>(each) * theme_names.size() * difficulty_names.size(); }
};

// At most one from each round, in the order found. Calls on_found with each, and the number of rounds played so far.
std::vector<Puzzle> mine(const Plan& plan, const std::function<void(const Puzzle&, int)>& on_found);

}  // namespace cathedral::puzzles
