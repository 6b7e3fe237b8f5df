// The learned guesses at what a proof will cost.
#pragma once

#include <memory>
#include <string>
#include <string_view>

#include "network/weights.hpp"
#include "prover/cost_features.hpp"
#include "prover/perceptron.hpp"

namespace cathedral::prover {

struct CostModel {
    // Of a proof that begins with a move of the winner's.
    Perceptron<quick_feature_count, 32, 16> rough;
    Perceptron<feature_count, 64, 32> careful;

    // Copies of the engine's network, which have gone on to learn about proofs. Both still estimate the margin.
    std::shared_ptr<const network::Weights> for_winner;  // favours the winner's moves that are cheap to prove
    std::shared_ptr<const network::Weights> for_loser;   // favours costly replies, and its head is what `careful` reads
};

// docs/developing/prover.md has the format.
std::string encode_costs(const CostModel& model);

// Throws InputError.
CostModel decode_costs(std::string_view bytes);

const CostModel& built_in_costs();

}  // namespace cathedral::prover

namespace cathedral::embedded {

// data/costs.bin
std::string_view costs();

}  // namespace cathedral::embedded
