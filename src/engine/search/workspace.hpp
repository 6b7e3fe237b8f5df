// Everything that a search allocates, within one cap on memory.
#pragma once

#include <memory>
#include <optional>
#include <vector>

#include "engine/search/goal.hpp"
#include "engine/search/tuning.hpp"
#include "solver/solver.hpp"

namespace cathedral {

struct Worker {
    Evaluator evaluator;
    Solver solver;  // for positions inside the graph
};

struct Workspace {
    // Given a number of playouts, it takes only what they need, so that the answer doesn't depend on a generous cap.
    Workspace(const network::Weights& weights, int threads, std::size_t bytes, std::optional<std::uint64_t> playouts,
              const Tuning& tuning);

    std::size_t max_graph_bytes;  // Two graphs exist while one is copied to the other.
    std::unique_ptr<Graph> graph;
    Solver root_solver;
    std::vector<Worker> workers;

    // The graph's values hold for these only.
    Goal goal;
    Rules rules;

    std::uint64_t searches = 0;
};

}  // namespace cathedral
