// Compares the winner's tries by guessing the costs of some replies to each. That tells them apart far better than the
// prover's guess at a try as a whole, which it can only have learned from proofs that are cheap.
#pragma once

#include "tools/jobs/pool.hpp"
#include "tools/proof/guesses.hpp"

namespace cathedral::proof {

struct Prospect {
    TurnCode answer = no_turn;
    double nodes = 0;
};

// The best few, the cheapest first, after work of roughly `nodes`. The winner must be to move.
std::vector<Prospect> look_ahead(Prover& prover, const Position& position, const Goal& goal, double nodes,
                                 const jobs::ShouldStop& should_stop);

}  // namespace cathedral::proof
