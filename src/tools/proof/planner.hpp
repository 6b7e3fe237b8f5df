// Chooses the next wave of shards: at each choice the cheapest try, and under it the costliest replies.
#pragma once

#include "tools/proof/tree.hpp"

namespace cathedral::proof {

struct Task {
    std::shared_ptr<Branch> branch;
    AttemptJob job;
};

struct WaveLimits {
    std::size_t shards = 1;
    std::size_t tree_bytes = 0;
    int table_megabytes = 1;
    std::size_t threads = 1;  // to keep busy
};

// For a tree that was just settled. It is empty only if the tree has changed, and so needs settling again.
std::vector<Task> plan_wave(Tree& tree, const WaveLimits& limits);

}  // namespace cathedral::proof
