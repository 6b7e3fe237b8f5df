#include "tools/training/gradient.hpp"

#include <algorithm>
#include <cassert>
#include <cmath>
#include <numeric>

#include "base/portable_math.hpp"

namespace cathedral::training {

namespace {

// What each loss weighs beside the policy's.
constexpr float margin_weight = 6;
constexpr float spread_weight = 0.5F;
constexpr float owner_weight = 0.03F;

// Adding a constant to every logit changes no chance. Unless that level is held near zero it drifts, and takes the
// other layers with it.
constexpr float level_weight = 0.003F;

// Most moves are so unlikely that their slope isn't worth carrying back.
constexpr float negligible_slope = 1e-5F;

Matrix<channel_count, channel_count> transposed(const Matrix<channel_count, channel_count>& matrix) {
    Matrix<channel_count, channel_count> result;
    for (int i = 0; i < channel_count; ++i)
        for (int j = 0; j < channel_count; ++j) result[j][i] = matrix[i][j];
    return result;
}

// Adds input(n) times slope(n) for the first `count` n, eight rows at a time so that the sums stay in registers.
template <class Input, class Slope>
void add_outer_products(Matrix<channel_count, channel_count>& matrix, int count, Input input, Slope slope) {
    for (int first = 0; first < channel_count; first += 8) {
        std::array<Channels, 8> sums{};
        for (int n = 0; n < count; ++n)
            for (int i = 0; i < 8; ++i) sums[i] += slope(n) * input(n)[first + i];
        for (int i = 0; i < 8; ++i) matrix[first + i] += sums[i];
    }
}

// Through one dense layer: adds to the matrix's gradient, and returns the slope by the input.
template <int inputs, int outputs, class Rows>
Row<inputs> back_through(const Rows& matrix, Rows& gradient, const Row<inputs>& input, const Row<outputs>& slope) {
    Row<inputs> result;
    for (int i = 0; i < inputs; ++i) {
        gradient[i] += slope * input[i];
        result[i] = dot(matrix[i], slope);
    }
    return result;
}

}  // namespace

void Gradient::begin(const FloatWeights& weights) {
    weights_ = &weights;
    std::fill(sum_.values().begin(), sum_.values().end(), 0.F);
    for (int block = 0; block < block_count; ++block) mixes_transposed_[block] = transposed(weights.blocks[block].mix);
    move_by_square_transposed_ = transposed(weights.move_by_square);
}

Losses Gradient::add(const Sample& sample, const HeadReader& reader) {
    assert(weights_ != nullptr);
    const Features features(sample.position);
    pass_.run(*weights_, features);
    slopes_.clear();
    Losses losses;
    back_from_values(sample, losses);
    if (reader) {
        const Position& position = sample.position;
        const float to_come = points_per_unit(position.rules()) * dot(pass_.head(), weights_->margin);
        head_slope_ += reader(pass_.head(), static_cast<float>(position.margin(position.mover())) + to_come);
    }
    if (sample.example.rated_count > 1) back_from_moves(sample, features, losses);
    if (sample.final_ground) back_from_owners(sample.position.mover(), *sample.final_ground, features, losses);
    back_through_head(features);
    for (int block = block_count - 1; block >= 0; --block) back_through_block(block, features);
    back_through_embedding(features);
    return losses;
}

void Gradient::back_from_values(const Sample& sample, Losses& losses) {
    const Position& position = sample.position;
    const Example& example = sample.example;
    const float unit = points_per_unit(position.rules());
    const float target = (example.margin - static_cast<float>(position.margin(position.mover()))) / unit;
    const float error = dot(pass_.head(), weights_->margin) - target;
    // Huber's loss: a lost city mustn't drown the rounds that turn on a square.
    const float limited = std::clamp(error, -1.F, 1.F);
    losses.margin = limited * (error - limited / 2);
    const float miss = std::min(std::abs(example.result - example.margin - error * unit) / unit, 4.F);
    const float spread_error = sample.final_ground ? dot(pass_.head(), weights_->spread) - miss : 0;
    losses.total += margin_weight * losses.margin + spread_weight * spread_error * spread_error / 2;

    sum_.margin += pass_.head() * (margin_weight * limited);
    sum_.spread += pass_.head() * (spread_weight * spread_error);
    head_slope_ = weights_->margin * (margin_weight * limited) + weights_->spread * (spread_weight * spread_error);
}

void Gradient::back_from_moves(const Sample& sample, const Features& features, Losses& losses) {
    const FloatWeights& weights = *weights_;
    pass_.prepare_moves(weights, features);
    const int count = describe_moves(sample.position, moves_);
    const std::span<float> chances = std::span(chances_).first(count);
    for (int i = 0; i < count; ++i) chances[i] = pass_.logit(weights, moves_[i]);
    const float top = *std::max_element(chances.begin(), chances.end());
    for (float& chance : chances) chance = portable_exp(chance - top);
    float total = 0;
    for (const float chance : chances) total += chance;
    const float level = top + portable_log(total);
    losses.total += level_weight * level * level / 2;
    const float scale = (1 + level_weight * level) / total;
    for (float& chance : chances) chance *= scale;
    const Example& example = sample.example;
    const auto all_shares = static_cast<float>(std::accumulate(example.shares.begin(), example.shares.end(), 0));
    for (int i = 0; i < example.rated_count; ++i) {
        const auto* found = std::partition_point(moves_.data(), moves_.data() + count, [&](const MoveFeatures& move) {
            return move.move < example.rated[i];
        });
        const float share = static_cast<float>(example.shares[i]) / all_shares;
        losses.policy += share * (level - pass_.logit(weights, *found));
        chances[found - moves_.data()] -= share;
    }
    losses.total += losses.policy;

    scratch_.clear();
    std::array<float, kind_count> kind_slopes{};
    for (int i = 0; i < count; ++i) {
        if (std::abs(chances[i]) < negligible_slope) continue;
        const MoveFeatures& move = moves_[i];
        const int kind = index_of(move.move.kind());
        const Channels activation = pass_.move_activation(weights, move);
        const Channels slope = gated(weights.logit_by_kind[kind] * chances[i], activation);
        kind_slopes[kind] += chances[i];
        sum_.logit_by_kind[kind] += activation * chances[i];
        sum_.move_by_placing[move.placing] += slope;
        sum_.move_by_gain[move.gain] += slope;
        if (move.captured != 0) sum_.move_by_capture[move.captured] += slope;
        const Shape& shape = move.move.shape();
        for (int cell = 0; cell < shape.size; ++cell) scratch_[move.move.anchor() + shape.offsets[cell]] += slope;
    }
    for (int kind = 0; kind < kind_count; ++kind) {
        sum_.logit_by_head[kind] += pass_.head() * kind_slopes[kind];
        head_slope_ += weights.logit_by_head[kind] * kind_slopes[kind];
    }
    const int squares = features.vacant.zone_starts[rival_zone];
    const auto term_slopes = indexed(scratch_, features.vacant.squares);
    add_outer_products(sum_.move_by_square, squares, indexed(pass_.top(), features.vacant.squares), term_slopes);
    add_products(squares, term_slopes, move_by_square_transposed_, indexed(slopes_, features.vacant.squares));
}

void Gradient::back_from_owners(Colour mover, const std::array<Bitboard, 2>& final_ground, const Features& features,
                                Losses& losses) {
    for (const Square square : std::span(features.vacant.squares).first(features.vacant.zone_starts[own_zone])) {
        const float owner = contains(final_ground[mover], square)             ? 1.F
                            : contains(final_ground[opponent(mover)], square) ? -1.F
                                                                              : 0.F;
        const float error = dot(pass_.top()[square], weights_->owner) - owner;
        losses.total += owner_weight * error * error / 2;
        sum_.owner += pass_.top()[square] * (owner_weight * error);
        slopes_[square] += weights_->owner * (owner_weight * error);
    }
}

void Gradient::back_through_head(const Features& features) {
    const Channels slope = gated(head_slope_, pass_.head());
    sum_.head_bias += slope;
    const Summary summary_slope =
        gated(back_through(weights_->head_by_summary, sum_.head_by_summary, pass_.summary(), slope), pass_.summary());
    for (const int row : features.global) sum_.summary_by_global[row] += summary_slope;
    for (int zone = 0; zone < zone_count; ++zone) {
        const Channels pooled_slope = back_through(weights_->summary_by_zone[zone], sum_.summary_by_zone[zone],
                                                   pass_.pooled(zone), summary_slope) *
                                      pooling_scale;
        for (int i = features.vacant.zone_starts[zone]; i < features.vacant.zone_starts[zone + 1]; ++i) {
            const Square square = features.vacant.squares[i];
            slopes_[square] = gated(slopes_[square] + pooled_slope, pass_.top()[square]);
        }
    }
}

void Gradient::back_through_block(int index, const Features& features) {
    const Block& block = weights_->blocks[index];
    Block& gradient = sum_.blocks[index];
    const PerVacantSquare& hidden = pass_.filtered(index);
    const auto squares = features.vacant.all();
    add_outer_products(gradient.mix, features.vacant.count(), indexed(hidden), indexed(slopes_, squares));

    scratch_.clear();
    add_products(features.vacant.count(), indexed(slopes_, squares), mixes_transposed_[index],
                 indexed(scratch_, squares));
    for (std::size_t n = 0; n < squares.size(); ++n) scratch_[squares[n]] = gated(scratch_[squares[n]], hidden[n]);

    std::array<Channels, 9> filter_sums{};
    const Grid& input = pass_.layer(index);
    for (const Square square : squares) {
        gradient.bias += scratch_[square];
        Channels slope = slopes_[square];
        for (int tap = 0; tap < 9; ++tap) {
            const Channels& later = scratch_[square - filter_offsets[tap]];
            filter_sums[tap] += later * input[square];
            slope += later * block.filter[tap];
        }
        slopes_[square] = slope;
    }
    for (int tap = 0; tap < 9; ++tap) gradient.filter[tap] += filter_sums[tap];
}

void Gradient::back_through_embedding(const Features& features) {
    Channels shared{};
    for (const Square square : features.vacant.all()) {
        const Channels slope = gated(slopes_[square], pass_.layer(0)[square]);
        shared += slope;
        sum_.by_place[square] += slope;
        for (int table = 0; table < square_table_count; ++table)
            sum_.by_square[table][features.facts(table, square)] += slope;
    }
    for (const int row : features.global) sum_.by_global[row] += shared;
}

}  // namespace cathedral::training
