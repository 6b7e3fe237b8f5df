// One pass through the network in integers, layer by layer. tools/training/forward.hpp is the same in floats.
#pragma once

#include "network/fixed_block.hpp"

namespace cathedral::network {

class Inference {
public:
    // What a pass leaves for rating moves: the head, and then the last layer on each square where the mover may build.
    static constexpr int max_output_rows = 1 + board_size * board_size;

    static int output_rows(const VacantSquares& vacant) { return 1 + vacant.zone_starts[rival_zone]; }

    explicit Inference(const Weights& weights) : weights_(weights) {
        for (int index = 0; index < block_count; ++index) blocks_[index].assign(weights.blocks[index]);
        for (int zone = 0; zone < zone_count; ++zone) summary_by_zone_[zone].assign(weights.summary_by_zone[zone]);
        head_by_summary_.assign(weights.head_by_summary);
    }

    // The output must have room for max_output_rows.
    void run(const Features& features, FixedChannels* output) {
        embed(features);
        for (const FixedBlock& block : blocks_) block.run(features.vacant, &at(0));
        run_head(features, output);
    }

private:
    // The grid has a rim, so that every square has eight neighbours.
    static constexpr int rim = row_stride + 1;

    FixedChannels& at(Square square) { return grid_[square + rim]; }

    template <int width>
    static FixedRow<width> sum_of_rows(const std::array<FixedRow<width>, global_row_count>& table,
                                       const Features& features) {
        FixedRow<width> total;
        unrolled<width / lane_count>([&](int p) {
            Lanes sum{};
            for (const int row : features.global) sum += part(table[row], p);
            part(total, p) = sum;
        });
        return total;
    }

    void embed(const Features& features) {
        for_each_square(in_use_ & ~features.vacant.set, [&](Square square) { at(square) = {}; });
        in_use_ = features.vacant.set;
        const Weights& weights = weights_;
        const FixedChannels shared = sum_of_rows(weights.by_global, features);
        for (const Square square : features.vacant.all()) {
            std::array<const FixedChannels*, square_table_count> rows;
            unrolled<square_table_count>(
                [&](int table) { rows[table] = &weights.by_square[table][features.facts(table, square)]; });
            unrolled<channel_parts>([&](int p) {
                Lanes sum = part(shared, p) + part(weights.by_place[square], p);
                unrolled<square_table_count>([&](int table) { sum += part(*rows[table], p); });
                part(at(square), p) = rectified(sum);
            });
        }
    }

    void run_head(const Features& features, FixedChannels* output) {
        constexpr unsigned pooling_factor = ((1 << 16) + pooling_divisor / 2) / pooling_divisor;
        const VacantSquares& vacant = features.vacant;
        std::array<FixedChannels, zone_count> pooled;
        for (int zone = 0; zone < zone_count; ++zone) {
            const int begin = vacant.zone_starts[zone];
            const int end = vacant.zone_starts[zone + 1];
            for (int p = 0; p < channel_parts; ++p) {
                Sums even{};
                Sums odd{};
                for (int i = begin; i < end; ++i) {
                    const Lanes top = part(output[1 + i], p) = rectified(part(at(vacant.squares[i]), p));
                    even += Sums(top) & 0xffff;
                    odd += Sums(top) >> 16;
                }
                part(pooled[zone], p) =
                    narrowed<16>(even * pooling_factor + (1 << 15), odd * pooling_factor + (1 << 15));
            }
        }
        FixedRow<summary_width> summary = sum_of_rows(weights_.summary_by_global, features);
        for (int zone = 0; zone < zone_count; ++zone)
            summary_by_zone_[zone].multiply<1, fraction_bits>(
                &pooled[zone], [&](int, int p, Lanes lanes) { part(summary, p) += lanes; });
        for (int p = 0; p < summary_width / lane_count; ++p) part(summary, p) = rectified(part(summary, p));
        head_by_summary_.multiply<1, fraction_bits>(&summary, [&](int, int p, Lanes lanes) {
            part(output[0], p) = rectified(lanes + part(weights_.head_bias, p));
        });
    }

    const Weights& weights_;
    std::array<FixedBlock, block_count> blocks_;
    std::array<ProductMatrix<WordProducts, channel_count, summary_width>, zone_count> summary_by_zone_;
    ProductMatrix<WordProducts, summary_width, channel_count> head_by_summary_;

    Bitboard in_use_ = 0;  // The grid is zero on every other square.
    std::array<FixedChannels, rim + VacantSquares::filler + 1> grid_{};
};

}  // namespace cathedral::network
