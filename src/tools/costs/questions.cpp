#include "tools/costs/questions.hpp"

#include <algorithm>

#include "engine/search/playout.hpp"
#include "network/weights.hpp"
#include "rules/random_move.hpp"

namespace cathedral::costs {

namespace {

constexpr float careful_temperature = 0.5F;

// Two to five buildings each, some of them good and some at random.
Position random_opening(Evaluator& evaluator, Random& random) {
    Position position;
    position.play(random_move(position, random));
    const Colour first = position.mover();
    const int carelessness = random.below(4);
    for (int buildings = 4 + std::max(random.below(12) - 5, 0); buildings > 0; --buildings) {
        const bool is_careless = position.mover() != first && random.below(3) < carelessness;
        position.play(is_careless ? random_move(position, random)
                                  : draw_move(position, evaluator, careful_temperature, random));
    }
    return position;
}

// A margin for the mover that the search expects to settle at about this cost, one way or the other.
int margin_costing(float cost, const Position& position, int expected, prover::RealSearch& search, Random& random) {
    const int step = random.below(4) == 0 ? 1 : -1;
    int margin = expected + step;
    while (std::abs(margin) < squares_per_player && search.cost_of(position, margin) > cost) margin += step;
    return margin;
}

// After one to four buildings each of a proof that the first mover wins. Most of its cost is after good replies.
Position line_of_a_proof(Evaluator& evaluator, prover::RealSearch& search, Random& random) {
    Position position;
    position.play(random_move(position, random));
    for (int each = 1 + random.below(4); each > 0; --each) {
        Move move = draw_move(position, evaluator, careful_temperature, random);
        if (prover::RelaxedGame::covers(position)) {
            std::vector<prover::Option> options = search.moves_for(position, 1);
            if (options.empty() || prover::cheapest_of(options).cost < 6) break;
            move = Move::from_id(prover::cheapest_of(options).id);
        }
        position.play(move);
        position.play(draw_move(position, evaluator, 1 + 3 * random.fraction(), random));
    }
    return position;
}

}  // namespace

Question random_question(std::uint64_t most_nodes, prover::RealSearch& search, Random& random) {
    Evaluator evaluator(network::built_in_weights());
    const float highest_cost = portable_log(static_cast<float>(most_nodes) / prover::nodes_per_unit);
    if (random.below(3) != 0) {
        const Position position = line_of_a_proof(evaluator, search, random);
        // One that is out of reach teaches only by its first looks ahead.
        if (prover::RelaxedGame::covers(position))
            return {position, 1, search.cost_of(position, 1) > highest_cost ? most_nodes / 4 : most_nodes};
    }
    const Position position = random_opening(evaluator, random);
    const int expected = nearest_int(evaluator.estimate(position).margin);
    return {position, margin_costing(highest_cost - 5 * random.fraction(), position, expected, search, random),
            most_nodes};
}

}  // namespace cathedral::costs
