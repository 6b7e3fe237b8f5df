// The network's error on one example, and which way each weight should move to lessen it.
#pragma once

#include <functional>
#include <memory>
#include <optional>
#include <vector>

#include "tools/training/examples.hpp"
#include "tools/training/forward.hpp"

namespace cathedral::training {

struct Sample {
    Position position;
    Example example;
    std::optional<std::array<Bitboard, 2>> final_ground;  // Only with this is the example's `result` known.
};

struct Losses {
    double margin = 0;  // half the squared error, in the network's units
    double policy = 0;  // cross-entropy
    double total = 0;   // the weighted sum of these and the lesser losses, which the gradient descends
};

// Another model that reads the network's head and the mover's margin. It returns the slope of its own loss by the head.
using HeadReader = std::function<Channels(const Channels& head, float margin)>;

class Gradient {
public:
    // Starts from zero. The weights must stay as they are until the next call.
    void begin(const FloatWeights& weights);

    Losses add(const Sample& sample, const HeadReader& reader = nullptr);

    const FloatWeights& sum() const { return sum_; }

private:
    using Square32 = Matrix<channel_count, channel_count>;

    void back_from_values(const Sample& sample, Losses& losses);
    void back_from_moves(const Sample& sample, const Features& features, Losses& losses);
    void back_from_owners(Colour mover, const std::array<Bitboard, 2>& final_ground, const Features& features,
                          Losses& losses);
    void back_through_head(const Features& features);
    void back_through_block(int index, const Features& features);
    void back_through_embedding(const Features& features);

    FloatWeights sum_;
    ForwardPass pass_;
    const FloatWeights* weights_ = nullptr;
    std::array<Square32, block_count> mixes_transposed_;
    Square32 move_by_square_transposed_;

    // The loss's slope by each activation, on the way back.
    Channels head_slope_;
    Grid slopes_;
    Grid scratch_;

    std::array<MoveFeatures, max_moves> moves_;
    std::array<float, max_moves> chances_;
};

}  // namespace cathedral::training
