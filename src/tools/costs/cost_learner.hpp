// Improves the cost model from the prover's own runs.
#pragma once

#include <utility>

#include "tools/costs/samples.hpp"

namespace cathedral::costs {

struct Lesson {
    int questions = 0;
    int settled = 0;
    float error = 0;  // of a guess at a move; the mean, in natural logarithms
};

// The same seed and calls give the same model on every machine.
class CostLearner {
public:
    CostLearner(prover::CostModel model, std::uint64_t seed)
        : model_(std::move(model)), random_(seed), sampler_(seed) {}

    // Searches about this many nodes, and then fits the model to the latest samples.
    Lesson learn(std::uint64_t nodes);

    const prover::CostModel& model() const { return model_; }

private:
    Lesson search(std::uint64_t nodes);

    prover::CostModel model_;
    Random random_;
    Sampler sampler_;
};

}  // namespace cathedral::costs
