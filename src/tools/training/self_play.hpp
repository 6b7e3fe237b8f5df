#pragma once

#include <cstdint>

#include "engine/search/tuning.hpp"
#include "network/weights.hpp"
#include "tools/training/examples.hpp"

namespace cathedral::training {

// One round, which depends on nothing but its arguments.
PlayedRound play_round(const network::Weights& weights, std::uint64_t seed, int playouts, const Tuning& tuning);

}  // namespace cathedral::training
