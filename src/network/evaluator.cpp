#include "network/evaluator.hpp"

#include <algorithm>
#include <cassert>
#include <limits>

#include "network/forward.hpp"

namespace cathedral {

namespace {

// The network has learned only from even rounds, so it can't foresee the buildings of a head start. This is about what
// each adds to its estimate once it stands.
constexpr float squares_per_extra_building = 6;

float head_start_to_come(const Position& position) {
    if (!position.rules().head_start) return 0;
    const Colour mover = position.mover();
    return squares_per_extra_building *
           static_cast<float>(position.head_start_left(mover) - position.head_start_left(opponent(mover)));
}

}  // namespace

struct Evaluator::Workspace {
    network::ForwardPass<false> pass;
    std::array<network::MoveFeatures, network::max_moves> described;
    std::array<RatedMove, network::max_moves> rated;
};

Evaluator::Evaluator(const network::Weights& weights) : weights_(weights), workspace_(std::make_unique<Workspace>()) {}

Evaluator::Evaluator(Evaluator&&) noexcept = default;
Evaluator::~Evaluator() = default;

Estimate Evaluator::estimate(const Position& position) {
    assert(!position.is_over());
    auto& pass = workspace_->pass;
    pass.run(weights_, network::Features(position));
    const float unit = network::points_per_unit(position.rules());
    const float square = unit / network::points_per_unit(Rules());
    return {static_cast<float>(position.margin(position.mover())) + unit * dot(pass.head(), weights_.margin) +
                square * head_start_to_come(position),
            unit * std::max(dot(pass.head(), weights_.spread), 0.F)};
}

std::span<RatedMove> Evaluator::rate_moves(const Position& position) {
    assert(!position.is_over());
    auto& [pass, described, rated] = *workspace_;
    const network::Features features(position);
    pass.run(weights_, features);
    pass.prepare_moves(weights_, features);
    const int count = describe_moves(position, described);
    for (int i = 0; i < count; ++i) rated[i] = {described[i].move, pass.logit(weights_, described[i])};
    return {rated.data(), static_cast<std::size_t>(count)};
}

std::span<RatedMove> keep_best(std::span<RatedMove> moves, std::size_t count) {
    assert(count > 0);
    const auto better = [](const RatedMove& a, const RatedMove& b) {
        return a.logit != b.logit ? a.logit > b.logit : a.move < b.move;
    };
    if (moves.size() > 2 * count) {
        // Deal the moves into `count` hands. At least `count` moves are as good as the weakest hand's best, so the rest
        // can go without being sorted.
        float threshold = std::numeric_limits<float>::max();
        for (std::size_t hand = 0; hand < count; ++hand) {
            float best = moves[hand].logit;
            for (std::size_t i = hand + count; i < moves.size(); i += count) best = std::max(best, moves[i].logit);
            threshold = std::min(threshold, best);
        }
        std::size_t kept = 0;
        for (const RatedMove rated : moves) {
            moves[kept] = rated;
            kept += rated.logit >= threshold ? 1 : 0;
        }
        moves = moves.first(kept);
    }
    if (moves.size() > count) {
        std::nth_element(moves.begin(), moves.begin() + static_cast<std::ptrdiff_t>(count), moves.end(), better);
        moves = moves.first(count);
    }
    std::sort(moves.begin(), moves.end(), better);
    return moves;
}

}  // namespace cathedral
