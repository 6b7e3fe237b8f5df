// One pass through the network in floats, which keeps every layer for the way back.
#pragma once

#include "tools/training/float_weights.hpp"

namespace cathedral::training {

inline constexpr float pooling_scale = 1.F / network::pooling_divisor;

// A value for each square, with a rim so that every square has eight neighbours.
class Grid {
public:
    Channels& operator[](Square square) { return rows_[square + rim]; }

    const Channels& operator[](Square square) const { return rows_[square + rim]; }

    void clear() { rows_.fill({}); }

private:
    static constexpr int rim = row_stride + 1;
    std::array<Channels, square_limit + 2 * rim> rows_;
};

using PerVacantSquare = std::array<Channels, board_size * board_size>;

class ForwardPass {
public:
    void run(const FloatWeights& weights, const Features& features) {
        embed(weights, features);
        for (int block = 0; block < block_count; ++block) run_block(weights.blocks[block], features, block);
        run_head(weights, features);
    }

    // After run, and before logit.
    void prepare_moves(const FloatWeights& weights, const Features& features) {
        const int squares = features.vacant.zone_starts[rival_zone];
        for (int i = 0; i < squares; ++i) move_terms_[features.vacant.squares[i]] = {};
        add_products(squares, indexed(top(), features.vacant.squares), weights.move_by_square,
                     indexed(move_terms_, features.vacant.squares));
        for (int kind = 0; kind < kind_count; ++kind) kind_logits_[kind] = dot(head_, weights.logit_by_head[kind]);
    }

    Channels move_activation(const FloatWeights& weights, const MoveFeatures& features) const {
        Channels sum = weights.move_by_placing[features.placing] + weights.move_by_gain[features.gain];
        if (features.captured != 0) sum += weights.move_by_capture[features.captured];
        const Shape& shape = features.move.shape();
        for (int i = 0; i < shape.size; ++i) sum += move_terms_[features.move.anchor() + shape.offsets[i]];
        return rectified(sum);
    }

    float logit(const FloatWeights& weights, const MoveFeatures& features) const {
        const int kind = index_of(features.move.kind());
        return kind_logits_[kind] + dot(move_activation(weights, features), weights.logit_by_kind[kind]);
    }

    // The input of that block; zero on squares that aren't vacant.
    const Grid& layer(int block) const { return layers_[block]; }

    const Grid& top() const { return layer(block_count); }

    const PerVacantSquare& filtered(int block) const { return filtered_[block]; }

    const Channels& pooled(int zone) const { return pooled_[zone]; }

    const Summary& summary() const { return summary_; }

    const Channels& head() const { return head_; }

private:
    void embed(const FloatWeights& weights, const Features& features) {
        Channels shared{};
        for (const int row : features.global) shared += weights.by_global[row];
        layers_[0].clear();
        for (int i = 0; i < features.vacant.count(); ++i) {
            const Square square = features.vacant.squares[i];
            Channels sum = shared + weights.by_place[square];
            for (int table = 0; table < square_table_count; ++table)
                sum += weights.by_square[table][features.facts(table, square)];
            layers_[0][square] = rectified(sum);
        }
    }

    void run_block(const Block& block, const Features& features, int index) {
        const Grid& input = layers_[index];
        Grid& output = layers_[index + 1];
        PerVacantSquare& hidden = filtered_[index];
        const std::array<Channels, 9> filter = block.filter;  // A copy can stay in registers.
        const int squares = features.vacant.count();
        for (int i = 0; i < squares; ++i) {
            const Channels* centre = &input[features.vacant.squares[i]];
            Channels sum = block.bias;
            for (int tap = 0; tap < 9; ++tap) sum += filter[tap] * centre[filter_offsets[tap]];
            hidden[i] = rectified(sum);
        }
        output = input;
        add_products(squares, indexed(hidden), block.mix, indexed(output, features.vacant.squares));
    }

    void run_head(const FloatWeights& weights, const Features& features) {
        Grid& last = layers_[block_count];
        Summary sum{};
        for (const int row : features.global) sum += weights.summary_by_global[row];
        for (int zone = 0; zone < zone_count; ++zone) {
            Channels total{};
            for (int i = features.vacant.zone_starts[zone]; i < features.vacant.zone_starts[zone + 1]; ++i) {
                Channels& value = last[features.vacant.squares[i]];
                total += value = rectified(value);
            }
            pooled_[zone] = total * pooling_scale;
            sum = add_product(sum, pooled_[zone], weights.summary_by_zone[zone]);
        }
        summary_ = rectified(sum);
        head_ = rectified(add_product(weights.head_bias, summary_, weights.head_by_summary));
    }

    std::array<Grid, block_count + 1> layers_;
    std::array<PerVacantSquare, block_count> filtered_;
    std::array<Channels, zone_count> pooled_;
    Summary summary_;
    Channels head_;
    std::array<Channels, square_limit> move_terms_;
    std::array<float, kind_count> kind_logits_;
};

}  // namespace cathedral::training
