// Fits the cost model to samples.
#pragma once

#include "tools/costs/samples.hpp"

namespace cathedral::costs {

// Each draws that many batches, and does nothing without samples to draw from.

// The careful perceptron, together with the network whose head it reads. Returns the mean error on costs that are
// known, over the last tenth of the batches.
float fit_careful(prover::CostModel& model, const Samples& samples, int batches, Random& random);

// To foresee what the careful one will say.
void fit_rough(prover::CostModel& model, const Samples& samples, int batches, Random& random);

void fit_tries(prover::CostModel& model, const Samples& samples, int batches, Random& random);

}  // namespace cathedral::costs
