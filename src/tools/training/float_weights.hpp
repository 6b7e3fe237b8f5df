// The network's weights as training holds them.
#pragma once

#include "network/weights.hpp"
#include "tools/training/row.hpp"

namespace cathedral::training {

using network::block_count, network::channel_count, network::filter_offsets, network::square_table_count;
using network::Features, network::max_moves, network::MoveFeatures, network::points_per_unit;
using network::own_zone, network::rival_zone, network::zone_count;

using FloatWeights = network::Tables<Row>;
using Block = FloatWeights::Block;
using Channels = FloatWeights::Channels;
using Summary = FloatWeights::Summary;

// For play, and for a file. The large tables keep fewer digits, which makes the browser's download much smaller.
std::unique_ptr<network::Weights> rounded(const FloatWeights& weights);

std::unique_ptr<FloatWeights> as_floats(const network::Weights& weights);

std::unique_ptr<FloatWeights> halfway(const network::Weights& earlier, const FloatWeights& later);

}  // namespace cathedral::training
