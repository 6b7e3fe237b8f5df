#include "engine/search/playout.hpp"

#include <cassert>

#include "base/portable_math.hpp"

namespace cathedral {

namespace {

// Sharper than the priors, which also have to put forward moves that are merely worth a look.
constexpr float playout_temperature = 0.6F;

}  // namespace

Move draw_move(const Position& position, Evaluator& evaluator, float temperature, Random& random) {
    assert(!position.is_over());
    const std::span<RatedMove> moves = evaluator.rate_moves(position);
    for (RatedMove& rated : moves) rated.logit += temperature * gumbel_noise(random.fraction());
    return keep_best(moves, 1)[0].move;
}

Position play_out(Position position, Evaluator& evaluator, Random& random) {
    while (!position.is_settled()) position.play(draw_move(position, evaluator, playout_temperature, random));
    return position;
}

}  // namespace cathedral
