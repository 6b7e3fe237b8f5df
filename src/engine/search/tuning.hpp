// The search's constants; see docs/developing/engine.md to try others. Strength is flat around those of the widths,
// outlier_gap, match_worth and caution.
#pragma once

#include <string_view>

#include "rules/options.hpp"

namespace cathedral {

struct Tuning {
    // How many points a move's prior can outweigh, for a node whose result is certain and for each point of spread.
    float exploration = 3.5F;
    float exploration_by_spread = 1;

    // An untried move is assumed this many points worse than its node, once the likely moves have all been tried.
    float untried_penalty = 0.45F;

    // Above 1, priors are flatter than the network's.
    float prior_temperature = 1.15F;

    // A move this many points below the favourite counts half in its node's value, so that trying a bad move doesn't
    // spoil a good position.
    float outlier_gap = 1.5F;

    // How many moves a node keeps, by prior.
    float width = 32;
    float root_width = 160;

    // Below the root, moves that are seldom best aren't even rated if there are so many others: see rate_moves.
    float enough_moves = 130;

    // In a match's last round, winning it is worth this many points of margin.
    float match_worth = 8;

    // The move played has the best value less this many points over the root of its visits.
    float caution = 6;

    // A brisk search ends once the best move's lead in visits is this share of the playouts that are left.
    float safe_lead = 0.5F;

    // The solver is tried on a node with at most this many open squares, with this many of its nodes for each visit.
    float solver_open_squares = 10;
    float solver_nodes_per_visit = 30;

    // But over a whole search, it gets no more nodes than this for each playout.
    float solver_nodes_per_playout = 30;

    // The same for the root, after each spell of playouts.
    float root_solver_open_squares = 10;
    float root_solver_nodes_per_playout = 15;

    // Both reaches grow by this many open squares whenever the effort doubles.
    float solver_squares_per_doubling = 1.9F;

    // Under rules such as `wood`, each of the solver's nodes counts as this many. It takes longer, and proves less.
    float slow_solver_node_cost = 30;
};

inline std::uint64_t solver_node_cost(const Rules& rules, const Tuning& tuning) {
    return rules.judges_areas_alone() ? 1 : static_cast<std::uint64_t>(tuning.slow_solver_node_cost);
}

// Reads changes to the defaults, such as `exploration=2,width=48`. Throws InputError.
Tuning parse_tuning(std::string_view text);

}  // namespace cathedral
