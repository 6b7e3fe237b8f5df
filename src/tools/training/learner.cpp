#include "tools/training/learner.hpp"

#include <algorithm>
#include <cassert>
#include <cmath>

#include "rules/symmetry.hpp"

namespace cathedral::training {

namespace {

constexpr float momentum_decay = 0.9F;
constexpr float variance_decay = 0.998F;
constexpr float average_decay = 0.997F;
constexpr float weight_decay = 0.02F;
constexpr int warm_up_steps = 300;
constexpr int book_samples_in_batch = 48;

// Keeps rows that are seldom used from sinking into denormal numbers, which are slow.
constexpr float tiny = 1e-12F;

template <class Rows>
void randomise(Rows& rows, float size, Random& random) {
    for (float& value : std::span(reinterpret_cast<float*>(&rows), sizeof rows / (sizeof(float))))
        value = size * (2 * random.fraction() - 1);
}

Move turned(Move move, int symmetry) {
    static const auto table = [] {
        std::vector<std::array<Move, Symmetry::count>> images(Move::id_limit);
        for (int shape = 0; shape < shape_count; ++shape)
            for_each_square(anchors_within(shapes[shape], all_squares), [&](Square anchor) {
                const Move original(shape, anchor);
                for (int index = 0; index < Symmetry::count; ++index)
                    images[original.id()][index] = Symmetry(index)(original);
            });
        return images;
    }();
    return table[move.id()][symmetry];
}

}  // namespace

Sample turned_at_random(Sample sample, Random& random) {
    const int index = random.below(Symmetry::count);
    sample.position = Symmetry(index)(sample.position);
    for (int i = 0; i < sample.example.rated_count; ++i)
        sample.example.rated[i] = turned(sample.example.rated[i], index);
    return sample;
}

void take_step(LearnerState& state, const FloatWeights& gradient, float full_rate) {
    ++state.steps;
    const auto steps = static_cast<float>(state.steps);
    const float rate = full_rate * std::min(steps / warm_up_steps, 1.F);
    const float variance_share = std::max(1 - variance_decay, 1 / steps);
    const float average_share = std::max(1 - average_decay, 1 / steps);
    const std::span<const float> slopes = gradient.values();
    const std::span<float> weights = state.weights.values();
    const std::span<float> momentum = state.momentum.values();
    const std::span<float> variance = state.variance.values();
    const std::span<float> average = state.average.values();
    for (std::size_t i = 0; i < slopes.size(); ++i) {
        const float slope = slopes[i] / batch_size + tiny;
        momentum[i] += (1 - momentum_decay) * (slope - momentum[i]);
        variance[i] += variance_share * (slope * slope - variance[i]);
        weights[i] -= rate * (momentum[i] / (std::sqrt(variance[i]) + 1e-5F) + weight_decay * weights[i]);
        average[i] += average_share * (weights[i] - average[i]);
    }
}

void initialise(LearnerState& state, std::uint64_t seed) {
    assert(state.steps == 0 && std::all_of(state.weights.values().begin(), state.weights.values().end(),
                                           [](float value) { return value == 0; }));
    Random random(seed);
    FloatWeights& weights = state.weights;
    // The big tables start at zero, so that a row that is never met adds no noise.
    randomise(weights.by_place, 0.05F, random);
    for (int channel = 0; channel < channel_count; ++channel)
        for (auto& row : weights.by_place) row[channel] += 0.1F;
    for (Block& block : weights.blocks) {
        randomise(block.filter, 0.5F, random);
        randomise(block.mix, 0.15F, random);
    }
    randomise(weights.summary_by_zone, 0.2F, random);
    randomise(weights.head_by_summary, 0.25F, random);
    randomise(weights.margin, 0.1F, random);
    randomise(weights.owner, 0.2F, random);
    randomise(weights.move_by_square, 0.2F, random);
    randomise(weights.logit_by_kind[0], 0.2F, random);
    weights.logit_by_kind.fill(Channels(weights.logit_by_kind[0]));
    state.average = weights;
}

Sample draw_sample(const std::deque<PlayedRound>& rounds, Random& random) {
    assert(!rounds.empty());
    while (true) {
        const PlayedRound& round = rounds[random.below(static_cast<int>(rounds.size()))];
        const int ply = random.below(max_round_length);
        if (ply >= round.length || !round.examples[ply].is_sample) continue;
        // The central cathedral starts one way up.
        const int index = round.rules.cathedral_start == CathedralStart::centre ? 0 : random.below(Symmetry::count);
        const Symmetry symmetry(index);
        Sample sample{Position(round.rules, symmetry(dark)), round.examples[ply], {}};
        for (int earlier = 0; earlier < ply; ++earlier)
            sample.position.play(turned(round.examples[earlier].played, index));
        for (int i = 0; i < sample.example.rated_count; ++i)
            sample.example.rated[i] = turned(sample.example.rated[i], index);
        std::array<Bitboard, 2>& final_ground = sample.final_ground.emplace();
        for (const Colour colour : both_colours) final_ground[symmetry(colour)] = symmetry(round.final_ground[colour]);
        return sample;
    }
}

Losses learn(LearnerState& state, const std::deque<PlayedRound>& rounds, std::span<const Sample> book, int steps,
             float rate, std::uint64_t seed) {
    assert(steps > 0);
    Random random(seed);
    const auto gradient = std::make_unique<Gradient>();
    const double share = 1.0 / steps / batch_size;
    Losses mean;
    for (int step = 0; step < steps; ++step) {
        gradient->begin(state.weights);
        for (int i = 0; i < batch_size; ++i) {
            const Losses losses =
                gradient->add(i < book_samples_in_batch && !book.empty()
                                  ? turned_at_random(book[random.below(static_cast<int>(book.size()))], random)
                                  : draw_sample(rounds, random));
            mean = {mean.margin + share * losses.margin, mean.policy + share * losses.policy,
                    mean.total + share * losses.total};
        }
        take_step(state, gradient->sum(), rate);
    }
    return mean;
}

}  // namespace cathedral::training
