// The network's policy in integers: a logit for each move, from the last layer on the squares that it covers.
#pragma once

#include "network/evaluator.hpp"
#include "network/fixed_rows.hpp"

namespace cathedral::network {

class MoveRater {
public:
    explicit MoveRater(const Weights& weights) : weights_(weights) {
        by_square_.assign(weights.move_by_square);
        coarsen(weights.move_by_placing, by_placing_);
        coarsen(weights.move_by_gain, by_gain_);
        coarsen(weights.move_by_capture, by_capture_);
        by_capture_[0] = {};
    }

    // `output` is from Inference::run. The last batch reads a few rows too many, to no effect.
    void rate(const FixedChannels* output, const VacantSquares& vacant, std::span<const MoveFeatures> moves,
              RatedMove* rated) {
        for (int first = 0; first < vacant.zone_starts[rival_zone]; first += batch)
            by_square_.multiply<batch, fraction_bits + lost_bits>(output + 1 + first, [&](int n, int p, Lanes lanes) {
                part(terms_[vacant.squares[first + n]], p) = lanes;
            });
        std::array<float, kind_count> kind_logits;
        for (int kind = 0; kind < kind_count; ++kind)
            kind_logits[kind] = product_to_float(dot(output[0], weights_.logit_by_head[kind]));
        for (const MoveFeatures& features : moves) {
            const int kind = features.placing / contact_levels;
            const FixedChannels* terms = &terms_[features.move.anchor()];
            const auto& offsets = padded_offsets[features.move.shape_index()];
            Sums sums{};
            unrolled<channel_parts>([&](int p) {
                Lanes sum = part(by_placing_[features.placing], p) + part(by_gain_[features.gain], p) +
                            part(by_capture_[features.captured], p) + part(terms[0], p);
                unrolled<largest_piece_size - 1>([&](int cell) { sum += part(terms[offsets[cell + 1]], p); });
                sums = add_pair_products(sums, rectified(sum), part(weights_.logit_by_kind[kind], p));
            });
            *rated++ = {features.move, kind_logits[kind] + (1 << lost_bits) * product_to_float(total_of(sums))};
        }
    }

private:
    using Matrix = ProductMatrix<WordProducts, channel_count, channel_count>;
    static constexpr int batch = Matrix::batch;
    static_assert(board_size * board_size % batch == 0 && batch <= VacantSquares::padding);

    // A move's sums reach about 70, so they give up this many bits of fraction for range.
    static constexpr int lost_bits = 2;

    // Terms from here on stay zero. A small piece adds those, which is quicker than asking for its size.
    static constexpr int nowhere = VacantSquares::filler + 1;
    static constexpr auto padded_offsets = [] {
        std::array<std::array<std::uint8_t, 8>, shape_count> table{};
        for (int shape = 0; shape < shape_count; ++shape)
            for (int cell = 0; cell < largest_piece_size; ++cell)
                table[shape][cell] = cell < shapes[shape].size ? shapes[shape].offsets[cell] : nowhere;
        return table;
    }();

    static void coarsen(std::span<const FixedChannels> from, std::span<FixedChannels> to) {
        for (std::size_t row = 0; row < from.size(); ++row)
            for (int p = 0; p < channel_parts; ++p)
                part(to[row], p) = scaled(part(from[row], p), Lanes{} + (1 << (15 - lost_bits)));
    }

    const Weights& weights_;
    Matrix by_square_;
    decltype(Weights::move_by_placing) by_placing_;
    decltype(Weights::move_by_gain) by_gain_;
    decltype(Weights::move_by_capture) by_capture_;
    std::array<FixedChannels, nowhere + square_limit> terms_{};
};

}  // namespace cathedral::network
