// One block of the network in integers. Most of a pass goes into mixing the channels, so that is done in bytes.
#pragma once

#include <cstdlib>

#include "network/fixed_rows.hpp"

namespace cathedral::network {

class FixedBlock {
public:
    // Each channel's row of the mix is stretched until its largest weight is 1, and its filter is shrunk to match.
    void assign(const Weights::Block& block) {
        std::array<FixedChannels, channel_count> mix;
        for (int channel = 0; channel < channel_count; ++channel) {
            int largest = 1;
            for (const int weight : block.mix[channel]) largest = std::max(largest, std::abs(weight));
            const float stretch = static_cast<float>(1 << mix_bits) / static_cast<float>(largest);
            for (int to = 0; to < channel_count; ++to) mix[channel][to] = nearest(block.mix[channel][to], stretch);
            const float shrink = static_cast<float>(largest << sum_bits) / steps_per_unit / steps_per_unit;
            for (int tap = 0; tap < taps; ++tap)
                filter_[tap][channel] = nearest(block.filter[tap][channel], shrink * (1 << (15 - fraction_bits)));
            bias_[channel] =
                static_cast<std::int16_t>(nearest(block.bias[channel], shrink) + (1 << (sum_bits - level_bits)) / 2);
        }
        mix_.assign(mix);
    }

    // Adds the block's output to its input. The grid is indexed by square.
    void run(const VacantSquares& vacant, FixedChannels* grid) const {
        const int count = vacant.count();
        std::array<Mix::Input, board_size * board_size + Mix::batch> levels;
        // NOLINTBEGIN(*-avoid-c-arrays): a template argument would lose the vector attribute.
        for (int p = 0; p < channel_parts; ++p) {
            Lanes filter[taps];
            unrolled<taps>([&](int tap) { filter[tap] = part(filter_[tap], p); });
            const Lanes bias = part(bias_, p);
            for (int i = 0; i < count; ++i) {
                const FixedChannels* centre = &grid[vacant.squares[i]];
                Lanes sum = bias;
                unrolled<taps>([&](int tap) { sum += scaled(part(centre[filter_offsets[tap]], p), filter[tap]); });
                ByteProducts::store(&levels[i][p * lane_count], rectified(sum) >> (sum_bits - level_bits));
            }
        }
        // NOLINTEND(*-avoid-c-arrays)
        std::fill_n(&levels[count], Mix::batch - 1, Mix::Input{});
        for (int first = 0; first < count; first += Mix::batch)
            mix_.multiply<Mix::batch, level_bits + mix_bits - fraction_bits>(
                &levels[first], [&](int n, int p, Lanes lanes) { part(grid[vacant.squares[first + n]], p) += lanes; });
    }

private:
    using Mix = ProductMatrix<ByteProducts, channel_count, channel_count>;

    static constexpr int taps = filter_offsets.size();

    // Bits of fraction. They hold a filter's weights below 4 and its output below 8, which trained ones seldom reach.
    static constexpr int sum_bits = 7;
    static constexpr int level_bits = 5;
    static constexpr int mix_bits = 6;

    static std::int16_t nearest(std::int16_t weight, float factor) {
        const float product = std::min(std::max(static_cast<float>(weight) * factor, -32767.F), 32767.F);
        return static_cast<std::int16_t>(product + (product < 0 ? -0.5F : 0.5F));
    }

    std::array<FixedChannels, taps> filter_;
    FixedChannels bias_;
    Mix mix_;
};

}  // namespace cathedral::network
