// Seeded rule sets and rounds, played so that the rare things happen often.
#pragma once

#include "base/random.hpp"
#include "rules/round.hpp"

namespace cathedral::test {

// Often a preset, and otherwise any playable mix of options. Some have handicaps.
Rules random_rules(Random& random);

// Plays from `start` to the end. Each player follows a style of their own, and sometimes spares a piece.
Round random_round(const Position& start, Random& random);

// The same under random rules, with either first mover.
Round random_round(std::uint64_t seed);

// CATHEDRAL_SOAK=100 in the environment makes the seeded tests that many times longer.
int soaked(int cases);

}  // namespace cathedral::test
