// What the cost model is told. Nothing here can change a result, only what it costs.
#pragma once

#include <array>

#include "network/evaluator.hpp"
#include "prover/precedents.hpp"

namespace cathedral::prover {

// What is known of the winner's last move, besides the game that it leaves.
struct Clues {
    bool is_real = false;  // whether the proof may go on in the real game
    float logit = 0;       // less the best move's
    float lead = 0;        // the winner's over the target, before the move
    float claimed = 0;
    Hint hint;
    Setback setback;
};

inline constexpr std::size_t quick_feature_count = 62;
using QuickFeatures = std::array<float, quick_feature_count>;

// `example` is a real position that is like the game.
QuickFeatures quick_features_of(const RelaxedGame& game, const Position& example, const Clues& clues);

// The quick ones, and then those that take a pass through a network.
inline constexpr std::size_t feature_count = quick_feature_count + 2 + Evaluator::Head().size();
using Features = std::array<float, feature_count>;

Features features_of(const QuickFeatures& quick, float lead, int target, const Evaluator::Head& head);

}  // namespace cathedral::prover
