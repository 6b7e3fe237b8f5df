// The network's error on one example, and which way each weight should move to lessen it.
#pragma once

#include <memory>
#include <vector>

#include "network/forward.hpp"
#include "tools/training/examples.hpp"

namespace cathedral::training {

struct Sample {
    Position position;
    Example example;
    std::array<Bitboard, 2> final_ground;
};

struct Losses {
    double margin = 0;  // half the squared error, in the network's units
    double policy = 0;  // cross-entropy
    double total = 0;   // the weighted sum of these and the lesser losses, which the gradient descends
};

class Gradient {
public:
    // Starts from zero. The weights must stay as they are until the next call.
    void begin(const network::Weights& weights);

    Losses add(const Sample& sample);

    const network::Weights& sum() const { return sum_; }

private:
    using Channels = network::Channels;
    using Square32 = network::Matrix<network::channel_count, network::channel_count>;

    void back_from_values(const Sample& sample, Losses& losses);
    void back_from_moves(const Sample& sample, const network::Features& features, Losses& losses);
    void back_from_owners(const Sample& sample, const network::Features& features, Losses& losses);
    void back_through_head(const network::Features& features);
    void back_through_block(int index, const network::Features& features);
    void back_through_embedding(const network::Features& features);

    network::Weights sum_;
    network::ForwardPass<true> pass_;
    const network::Weights* weights_ = nullptr;
    std::array<Square32, network::block_count> mixes_transposed_;
    Square32 move_by_square_transposed_;

    // The loss's slope by each activation, on the way back.
    Channels head_slope_;
    network::Grid slopes_;
    network::Grid scratch_;

    std::array<network::MoveFeatures, network::max_moves> moves_;
    std::array<float, network::max_moves> chances_;
};

}  // namespace cathedral::training
