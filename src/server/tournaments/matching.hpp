// Matchings in a graph whose vertices are entrants.
#pragma once

#include <span>
#include <vector>

#include "server/tournaments/crosstable.hpp"

namespace cathedral::server::tournaments {

struct Edge {
    Number first = 0;
    Number second = 0;

    bool touches(Number vertex) const { return first == vertex || second == vertex; }

    friend bool operator==(const Edge&, const Edge&) = default;
};

// No edge stands twice.
using Edges = std::vector<Edge>;

// As many edges as there can be with no vertex in common, in the order given.
Edges largest_matching(std::span<const Edge> edges);

// The edges are given best first. Of the largest matchings, this is the one whose worst edge is best, then whose second
// worst is, and so on.
Edges best_matching(Edges edges);

Edges without_vertex(Edges edges, Number vertex);

}  // namespace cathedral::server::tournaments
