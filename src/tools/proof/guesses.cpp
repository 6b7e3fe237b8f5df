#include "tools/proof/guesses.hpp"

#include <algorithm>

#include "base/portable_math.hpp"
#include "network/evaluator.hpp"
#include "network/weights.hpp"

namespace cathedral::proof {

double expected_cost(Prover& prover, const Position& position, const Goal& goal) {
    if (position.is_over()) return 1;
    // The prover only guesses for a winner who is to move. Here each of the loser's moves costs a node at least.
    if (position.mover() != goal.winner) return position.legal_move_count();
    return std::clamp(prover.expected_nodes(position, goal.margin), 1.0, max_guess);
}

std::vector<double> chances_of(const Position& position, const std::vector<TurnCode>& turns) {
    std::vector<double> chances(turns.size(), 1);
    if (turns.size() < 2) return chances;
    Evaluator evaluator(network::built_in_weights());
    std::vector<float> logits(Move::id_limit);
    for (const RatedMove rated : evaluator.rate_moves(position)) logits[rated.move.id()] = rated.logit;
    for (std::size_t i = 0; i < turns.size(); ++i)
        chances[i] = portable_exp(std::clamp(logits[turn_of(position, turns[i]).move.id()], -40.F, 40.F));
    return chances;
}

}  // namespace cathedral::proof
