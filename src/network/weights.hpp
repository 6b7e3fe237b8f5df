// The network's fitted numbers, and the file that holds them.
#pragma once

#include <memory>
#include <span>
#include <string>
#include <string_view>

#include "network/features.hpp"
#include "network/row.hpp"

namespace cathedral::network {

inline constexpr int channel_count = 32;
inline constexpr int block_count = 3;
inline constexpr int summary_width = 64;

using Channels = Row<channel_count>;
using Summary = Row<summary_width>;

// A 3 x 3 filter for each channel, and then a mix of the channels.
struct Block {
    std::array<Channels, 9> filter;
    Channels bias;
    Matrix<channel_count, channel_count> mix;
};

// Nothing but floats, with no padding.
struct Weights {
    std::array<Matrix<256, channel_count>, square_table_count> by_square;
    Matrix<square_limit, channel_count> by_place;
    Matrix<global_row_count, channel_count> by_global;
    std::array<Block, block_count> blocks;

    Matrix<global_row_count, summary_width> summary_by_global;
    std::array<Matrix<channel_count, summary_width>, zone_count> summary_by_zone;
    Matrix<summary_width, channel_count> head_by_summary;
    Channels head_bias;
    Channels margin;
    Channels spread;

    Matrix<channel_count, channel_count> move_by_square;
    Matrix<kind_count * contact_levels, channel_count> move_by_placing;
    Matrix<gain_levels, channel_count> move_by_gain;
    Matrix<largest_piece_size + 1, channel_count> move_by_capture;
    Matrix<kind_count, channel_count> logit_by_kind;
    Matrix<kind_count, channel_count> logit_by_head;

    // Predicts each square's final owner. Only training uses it, to learn more from each round.
    Channels owner;

    std::span<float> values() { return {reinterpret_cast<float*>(this), sizeof(Weights) / sizeof(float)}; }

    std::span<const float> values() const {
        return {reinterpret_cast<const float*>(this), sizeof(Weights) / sizeof(float)};
    }
};

// A line with the format's version, and then each weight in 512ths: all the low bytes, then all the high ones.
std::string encode_weights(const Weights& weights);

// Throws InputError for another version or length.
std::unique_ptr<Weights> decode_weights(std::string_view bytes);

const Weights& built_in_weights();

}  // namespace cathedral::network

namespace cathedral::embedded {

// The bytes of data/weights.bin.
std::string_view weights();

}  // namespace cathedral::embedded
