// The guesses that order the work of `prove`, which `estimate` follows too. None decides a result.
#pragma once

#include "prover/prover.hpp"
#include "tools/proof/turn_code.hpp"

namespace cathedral::proof {

inline constexpr double max_guess = 1e18;

// The nodes that the prover needs to find the position won.
double expected_cost(Prover& prover, const Position& position, const Goal& goal);

// For each of the mover's turns, how likely the network thinks it is to be the best. Only their ratios count.
std::vector<double> chances_of(const Position& position, const std::vector<TurnCode>& turns);

}  // namespace cathedral::proof
