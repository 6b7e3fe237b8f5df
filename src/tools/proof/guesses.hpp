// The guesses that order the work of `prove`, which `estimate` follows too. None decides a result.
#pragma once

#include "prover/prover.hpp"
#include "tools/proof/claim.hpp"

namespace cathedral::proof {

// The nodes that the prover needs to find the position won.
double expected_cost(Prover& prover, const Position& position, const Goal& goal);

// Whether a position with this guess is better split at once than attempted whole.
bool is_beyond_a_leaf(double guess, double leaf_nodes);

// The mover's most promising turns, the cheapest first. They are the same however the board is turned.
std::vector<Try> tries_in(Prover& prover, const Position& position, int margin, std::size_t count);

}  // namespace cathedral::proof
