// The flags that say what is to be proven, and how finely.
#pragma once

#include "cli/flags/game_flags.hpp"
#include "tools/proof/shard_parts.hpp"

namespace cathedral::cli {

class ClaimFlags {
public:
    // Those of GameFlags, and --at-least, --for and --leaf-nodes.
    void describe(Flags& flags);

    // Throws InputError.
    proof::Claim claim() const;

    std::uint64_t leaf_nodes() const { return leaf_nodes_; }

private:
    GameFlags game_;
    std::optional<int> margin_;
    std::optional<Colour> winner_;
    std::uint64_t leaf_nodes_ = proof::default_leaf_nodes;
};

}  // namespace cathedral::cli
