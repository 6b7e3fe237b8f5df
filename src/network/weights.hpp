// The network's fitted numbers, and the file that holds them.
#pragma once

#include <memory>
#include <span>
#include <string>
#include <string_view>

#include "network/features.hpp"
#include "network/move_features.hpp"

namespace cathedral::network {

inline constexpr int channel_count = 32;
inline constexpr int block_count = 3;
inline constexpr int summary_width = 64;

// Where a square's eight neighbours lie, and the square itself, in the order of a filter's rows.
inline constexpr std::array<int, 9> filter_offsets{-row_stride - 1, -row_stride, -row_stride + 1, -1, 0, 1,
                                                   row_stride - 1,  row_stride,  row_stride + 1};

// The sums over a zone's squares are divided by this, which keeps them near 1.
inline constexpr int pooling_divisor = 10;

// The network's margin and spread are in units of this many points.
constexpr float points_per_unit(const Rules& rules) { return rules.scoring == Scoring::squares ? 4.F : 1.25F; }

// Play holds these as integers, and training as floats. Nothing but numbers, with no padding.
template <template <int> class Row>
struct Tables {
    using Channels = Row<channel_count>;
    using Summary = Row<summary_width>;

    // A 3 x 3 filter for each channel, and then a mix of the channels.
    struct Block {
        std::array<Channels, filter_offsets.size()> filter;
        Channels bias;
        std::array<Channels, channel_count> mix;
    };

    std::array<std::array<Channels, 256>, square_table_count> by_square;
    std::array<Channels, square_limit> by_place;
    std::array<Channels, global_row_count> by_global;
    std::array<Block, block_count> blocks;

    std::array<Summary, global_row_count> summary_by_global;
    std::array<std::array<Summary, channel_count>, zone_count> summary_by_zone;
    std::array<Channels, summary_width> head_by_summary;
    Channels head_bias;
    Channels margin;
    Channels spread;

    std::array<Channels, channel_count> move_by_square;
    std::array<Channels, placing_count> move_by_placing;
    std::array<Channels, gain_levels> move_by_gain;
    std::array<Channels, largest_piece_size + 1> move_by_capture;
    std::array<Channels, kind_count> logit_by_kind;
    std::array<Channels, kind_count> logit_by_head;

    // Predicts each square's final owner. Only training uses it, to learn more from each round.
    Channels owner;

    using Number = typename Channels::value_type;

    std::span<Number> values() { return {reinterpret_cast<Number*>(this), sizeof(Tables) / sizeof(Number)}; }

    std::span<const Number> values() const {
        return {reinterpret_cast<const Number*>(this), sizeof(Tables) / sizeof(Number)};
    }
};

// Weights and activations are 16-bit counts of 512ths.
inline constexpr int fraction_bits = 9;
inline constexpr int steps_per_unit = 1 << fraction_bits;

template <int width>
struct alignas(64) FixedRow : std::array<std::int16_t, width> {};

struct Weights : Tables<FixedRow> {};

// In the newest format, which docs/developing/engine.md describes.
std::string encode_weights(const Weights& weights);

// A network with fewer blocks or channels is filled up with zeros, which changes none of its answers. Throws InputError
// for a larger one, an unknown version or a damaged file.
std::unique_ptr<Weights> decode_weights(std::string_view bytes);

const Weights& built_in_weights();

}  // namespace cathedral::network

namespace cathedral::embedded {

// The bytes of data/weights.bin.
std::string_view weights();

}  // namespace cathedral::embedded
