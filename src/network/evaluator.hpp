// The network as the search uses it: a position's likely result, and how promising each move is.
#pragma once

#include <climits>
#include <memory>
#include <span>

#include "rules/position.hpp"

namespace cathedral {

namespace network {
struct Weights;
}

struct Estimate {
    float margin = 0;  // the final one, for the mover
    float spread = 0;  // how far the true margin is from that, on average
};

struct RatedMove {
    Move move;
    float logit = 0;  // the logarithm of its chance of being best, give or take a constant
};

// One for each thread. The round must not be over.
class Evaluator {
public:
    // With a cache, rating the moves of a position that was lately valued takes no second pass through the network.
    // Its size changes no answer.
    explicit Evaluator(const network::Weights& weights, std::size_t cache_bytes = 0);
    Evaluator(Evaluator&&) noexcept;
    ~Evaluator();

    Estimate estimate(const Position& position);

    // The last layer before that estimate, for other models to learn from.
    using Head = std::array<float, 32>;
    Head head_of(const Position& position);

    // Every legal move, in the order of Move::id. The span lasts until the next call, and may be reordered.
    // Given `enough`, it leaves out some that are very seldom best: those of a piece that closes nothing if larger
    // pieces have that many moves on open ground, and those in the mover's territory if there are a quarter as many.
    std::span<RatedMove> rate_moves(const Position& position, int enough = INT_MAX);

private:
    struct Workspace;
    const network::Weights& weights_;
    std::unique_ptr<Workspace> workspace_;
};

// Brings the best `count` moves to the front, best first. Equal ones keep their order.
std::span<RatedMove> keep_best(std::span<RatedMove> moves, std::size_t count);

}  // namespace cathedral
