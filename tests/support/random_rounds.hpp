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

// The sanitizers slow a search some twenty times, so they get a tenth of the seeded cases. What holds only of a whole
// sample, such as that a rare event is in it, is checked in the other builds.
inline constexpr bool has_whole_samples = CATHEDRAL_SANITIZED == 0;

// How many seeded cases to run. CATHEDRAL_SOAK=100 in the environment makes that many times more.
int soaked(int cases);

}  // namespace cathedral::test
