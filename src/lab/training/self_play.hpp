#pragma once

#include <cstdint>

#include "engine/network/weights.hpp"
#include "lab/training/examples.hpp"

namespace cathedral::training {

// One round, which depends on nothing but the weights, the seed and the effort.
PlayedRound play_round(const network::Weights& weights, std::uint64_t seed, int playouts);

}  // namespace cathedral::training
