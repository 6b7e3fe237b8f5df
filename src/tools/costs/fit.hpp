// Fits one of the cost model's networks to samples, by Adam.
#pragma once

#include <bit>
#include <cmath>
#include <deque>

#include "tools/costs/samples.hpp"

namespace cathedral::costs {

// A network with fewer inputs takes the first of the features.
template <std::size_t inputs, std::size_t first_width, std::size_t second_width>
class Fit {
public:
    using Network = prover::Perceptron<inputs, first_width, second_width>;

    // The samples must not be empty, and must outlive it.
    Fit(const Network& network, const std::deque<Sample>& samples) : network_(network), samples_(samples) {
        const auto size = static_cast<double>(samples.size());
        for (std::size_t i = 0; i < inputs; ++i) {
            double sum = 0;
            double squares = 0;
            for (const Sample& sample : samples) {
                sum += sample.features[i];
                squares += sample.features[i] * sample.features[i];
            }
            mean_[i] = static_cast<float>(sum / size);
            scale_[i] = static_cast<float>(std::sqrt(squares / size - sum * sum / size / size + 0.05));
            for (std::size_t o = 0; o < first_width; ++o) {
                network_.first.bias[o] += network_.first.weights[i][o] * mean_[i];
                network_.first.weights[i][o] *= scale_[i];
            }
        }
    }

    // Returns the mean error on samples whose cost is known, over the last tenth of the steps.
    float run(int steps, float rate, Random& random) {
        Flat moment{};
        Flat square{};
        float errors = 0;
        int counted = 0;
        for (int step = 0; step < steps; ++step) {
            Network gradient{};
            for (int i = 0; i < batch; ++i) {
                const Sample& sample = samples_[random.below(static_cast<int>(samples_.size()))];
                const float error = add_gradient(sample, gradient);
                if (!sample.is_exact || step < steps * 9 / 10) continue;
                errors += std::abs(error);
                ++counted;
            }
            const float done = static_cast<float>(step) / static_cast<float>(steps);
            const float stride = rate * std::min(20 * done, 1 - done);
            const auto slopes = std::bit_cast<Flat>(gradient);
            auto weights = std::bit_cast<Flat>(network_);
            for (std::size_t i = 0; i < weights.size(); ++i) {
                const float slope = slopes[i] + 1e-12F;  // so that no moment dwindles to a slow, subnormal number
                moment[i] += (slope - moment[i]) * 0.1F;
                square[i] += (slope * slope - square[i]) * 0.01F;
                weights[i] -= stride * (moment[i] / (std::sqrt(square[i]) + 1e-4F) + decay * weights[i]);
            }
            network_ = std::bit_cast<Network>(weights);
        }
        return errors / static_cast<float>(std::max(counted, 1));
    }

    // For features as they come.
    Network network() const {
        Network result = network_;
        for (std::size_t i = 0; i < inputs; ++i) {
            for (std::size_t o = 0; o < first_width; ++o) {
                result.first.weights[i][o] /= scale_[i];
                result.first.bias[o] -= result.first.weights[i][o] * mean_[i];
            }
        }
        return result;
    }

    static constexpr int batch = 128;

private:
    using Flat = std::array<float, sizeof(Network) / sizeof(float)>;

    static constexpr float decay = 0.01F;

    // The true cost is taken to lie about the guess by a logistic distribution of this scale.
    static constexpr float scatter = 0.6F;

    // Without this, guesses at what is never tried would rise for ever.
    static constexpr float restraint = 0.05F;

    float add_gradient(const Sample& sample, Network& gradient) const {
        std::array<float, inputs> input;
        for (std::size_t i = 0; i < input.size(); ++i) input[i] = (sample.features[i] - mean_[i]) / scale_[i];
        const auto first = network_.first.rectified(input);
        const auto second = network_.second.rectified(first);
        const float error = network_.output(second) - sample.cost;
        const float too_high = logistic(error / scatter);
        const float slope = sample.is_exact ? 2 * too_high - 1 : (1 + restraint) * too_high - 1;

        gradient.bias += slope;
        std::array<float, second_width> by_second;
        for (std::size_t o = 0; o < second_width; ++o) {
            gradient.last[o] += slope * second[o];
            by_second[o] = second[o] > 0 ? slope * network_.last[o] : 0;
        }
        std::array<float, first_width> by_first{};
        for (std::size_t i = 0; i < first_width; ++i)
            if (first[i] > 0) by_first[i] = prover::dot(network_.second.weights[i], by_second);
        add_outer_product(gradient.second, first, by_second);
        add_outer_product(gradient.first, input, by_first);
        return error;
    }

    template <std::size_t rows, std::size_t outputs>
    static void add_outer_product(prover::Layer<rows, outputs>& layer, const std::array<float, rows>& input,
                                  const std::array<float, outputs> slopes) {
        for (std::size_t i = 0; i < rows; ++i) {
            const float value = input[i];
#pragma GCC unroll 1
            for (std::size_t o = 0; o < outputs; ++o) layer.weights[i][o] += value * slopes[o];
        }
        for (std::size_t o = 0; o < outputs; ++o) layer.bias[o] += slopes[o];
    }

    Network network_;  // for features less their mean, over their scale
    const std::deque<Sample>& samples_;
    std::array<float, inputs> mean_{};
    std::array<float, inputs> scale_{};
};

}  // namespace cathedral::costs
