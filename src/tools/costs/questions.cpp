#include "tools/costs/questions.hpp"

#include <algorithm>

#include "network/weights.hpp"
#include "rules/random_move.hpp"

namespace cathedral::costs {

namespace {

Move good_move(const Position& position, Evaluator& evaluator, Random& random) {
    RatedMove best{{}, -1e9};
    for (RatedMove rated : evaluator.rate_moves(position)) {
        rated.logit += gumbel_noise(random.fraction()) / 2;
        if (rated.logit > best.logit) best = rated;
    }
    return best.move;
}

}  // namespace

Position random_opening(Random& random) {
    Evaluator evaluator(network::built_in_weights());
    Position position;
    position.play(random_move(position, random));
    const Colour first = position.mover();
    const int carelessness = random.below(4);
    for (int buildings = 4 + std::max(random.below(12) - 5, 0); buildings > 0; --buildings) {
        const bool is_careless = position.mover() != first && random.below(3) < carelessness;
        position.play(is_careless ? random_move(position, random) : good_move(position, evaluator, random));
    }
    return position;
}

int margin_costing(float cost, const Position& position, prover::RealSearch& search, Random& random) {
    const int step = random.below(4) == 0 ? 1 : -1;
    int margin = nearest_int(Evaluator(network::built_in_weights()).estimate(position).margin) + step;
    while (std::abs(margin) < squares_per_player && search.cost_of(position, margin) > cost) margin += step;
    return margin;
}

}  // namespace cathedral::costs
