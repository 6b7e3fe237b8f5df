// The learned guesses at what a proof will cost.
#pragma once

#include <string>
#include <string_view>

#include "prover/cost_features.hpp"
#include "prover/perceptron.hpp"

namespace cathedral::prover {

// Of a proof that begins with a move of the winner's.
struct CostModel {
    Perceptron<quick_feature_count, 32, 16> rough;
    Perceptron<feature_count, 64, 32> careful;
};

// A line with the version, and then the weights as little-endian floats.
std::string encode_costs(const CostModel& model);

// Throws InputError.
CostModel decode_costs(std::string_view bytes);

const CostModel& built_in_costs();

}  // namespace cathedral::prover

namespace cathedral::embedded {

// data/costs.bin
std::string_view costs();

}  // namespace cathedral::embedded
