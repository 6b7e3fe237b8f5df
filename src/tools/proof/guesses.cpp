#include "tools/proof/guesses.hpp"

#include <algorithm>

#include "tools/proof/upright.hpp"

namespace cathedral::proof {

double expected_cost(Prover& prover, const Position& position, const Goal& goal) {
    if (position.is_over()) return 1;
    // The prover only guesses for a winner who is to move. Here each of the loser's moves costs a node at least.
    if (position.mover() != goal.winner) return position.legal_move_count();
    return std::clamp(prover.expected_nodes(position, goal.margin), 1.0, 1e18);
}

bool is_beyond_a_leaf(double guess, double leaf_nodes) { return guess > 100 * std::max(leaf_nodes, 1e4); }

std::vector<Try> tries_in(Prover& prover, const Position& position, int margin, std::size_t count) {
    const Upright upright(position);
    std::vector<Try> tries = prover.tries(upright.position, margin, count);
    for (Try& next : tries) next.turn = turned(Symmetry(upright.rotation).inverse(), next.turn);
    return tries;
}

}  // namespace cathedral::proof
