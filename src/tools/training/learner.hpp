// Fits the weights to rounds of self-play with AdamW.
#pragma once

#include <deque>

#include "base/random.hpp"
#include "tools/training/gradient.hpp"

namespace cathedral::training {

// Everything that fitting carries from one step to the next.
struct LearnerState {
    FloatWeights weights;
    FloatWeights momentum;
    FloatWeights variance;
    FloatWeights average;  // of the recent weights; it plays better than they do, so it is the result
    std::uint64_t steps;
};

inline constexpr int batch_size = 128;

// The state must be all zeros.
void initialise(LearnerState& state, std::uint64_t seed);

// A random position of a random round, turned or mirrored at random.
Sample draw_sample(const std::deque<PlayedRound>& rounds, Random& random);

// Likewise. It must have no final ground.
Sample turned_at_random(Sample sample, Random& random);

// Down the gradient of one batch.
void take_step(LearnerState& state, const FloatWeights& gradient, float full_rate);

// Part of each batch comes from the book's samples, if there are any. Returns the mean losses.
Losses learn(LearnerState& state, const std::deque<PlayedRound>& rounds, std::span<const Sample> book, int steps,
             float rate, std::uint64_t seed);

}  // namespace cathedral::training
