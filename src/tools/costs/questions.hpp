// Questions for the prover to learn from, like those at the leaves of a whole proof.
#pragma once

#include "prover/real_search.hpp"

namespace cathedral::costs {

// Two to five buildings each, some of them good and some at random. The relaxed game covers it.
Position random_opening(Random& random);

// A margin for the mover that the search expects to settle at about this cost, one way or the other.
int margin_costing(float cost, const Position& position, prover::RealSearch& search, Random& random);

}  // namespace cathedral::costs
