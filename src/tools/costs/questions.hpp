// Questions for the prover to learn from, like those in a whole proof.
#pragma once

#include "prover/real_search.hpp"

namespace cathedral::costs {

struct Question {
    Position position;  // The relaxed game covers it.
    int margin = 0;
    std::uint64_t nodes = 0;  // how many to give it
};

// `search` is the one that will be asked.
Question random_question(std::uint64_t most_nodes, prover::RealSearch& search, Random& random);

}  // namespace cathedral::costs
