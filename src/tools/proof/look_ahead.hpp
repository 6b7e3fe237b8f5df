// Compares the winner's tries by guessing the costs of some replies to each. That tells them apart far better than the
// prover's guess at a try as a whole, which it can only have learned from proofs that are cheap.
#pragma once

#include "tools/jobs/pool.hpp"
#include "tools/proof/guesses.hpp"

namespace cathedral::proof {

// About what one guess takes.
inline constexpr double nodes_per_guess = 500;

struct Prospect {
    TurnCode answer = no_turn;
    double nodes = 0;
};

// The best few, the cheapest first, after about `guesses` guesses. The winner must be to move.
std::vector<Prospect> look_ahead(Prover& prover, const Position& position, const Goal& goal, std::size_t guesses,
                                 const jobs::ShouldStop& should_stop);

}  // namespace cathedral::proof
