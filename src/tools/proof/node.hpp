// The unit of a proof: a position, with the winner's answer to each reply. docs/developing/proofs.md has the bytes.
#pragma once

#include <optional>
#include <string>
#include <vector>

#include "tools/proof/turn_code.hpp"

namespace cathedral::proof {

// An earlier node, which holds the position after it has been given some quarter turns clockwise.
struct Link {
    std::uint64_t node = 0;
    int rotation = 0;
};

struct Entry {
    TurnCode reply = no_turn;
    TurnCode answer = no_turn;
    std::optional<Link> next;  // none at a leaf
};

struct Node {
    Position position;
    std::uint64_t effort = 0;    // the prover's nodes for its leaves; only for sharing out the work of checking them
    std::vector<Entry> entries;  // in rising order of their replies
};

std::string encode(const Node& node);

// Both throw InputError. They check the form, and not that the turns are legal.
Node decode_node(const Rules& rules, std::string_view bytes);
Position decode_position(const Rules& rules, std::string_view bytes);

}  // namespace cathedral::proof
