// Fits one of the cost model's perceptrons to labels, by Adam.
#pragma once

#include <bit>
#include <cmath>
#include <span>

#include "tools/costs/samples.hpp"

namespace cathedral::costs {

template <std::size_t inputs, std::size_t first_width, std::size_t second_width>
class PerceptronFit {
public:
    using Network = prover::Perceptron<inputs, first_width, second_width>;
    using Input = std::array<float, inputs>;

    // The typical inputs, which must not be empty, only say how large each feature tends to be.
    PerceptronFit(const Network& network, std::span<const Input> typical) : network_(network) {
        const auto size = static_cast<double>(typical.size());
        for (std::size_t i = 0; i < inputs; ++i) {
            double sum = 0;
            double squares = 0;
            for (const Input& input : typical) {
                sum += input[i];
                squares += input[i] * input[i];
            }
            mean_[i] = static_cast<float>(sum / size);
            scale_[i] = static_cast<float>(std::sqrt(squares / size - sum * sum / size / size + 0.05));
            for (std::size_t o = 0; o < first_width; ++o) {
                network_.first.bias[o] += network_.first.weights[i][o] * mean_[i];
                network_.first.weights[i][o] *= scale_[i];
            }
        }
    }

    // Adds to the batch, and returns the guess less the label.
    float add(Input input, Label label) {
        for (std::size_t i = 0; i < inputs; ++i) input[i] = (input[i] - mean_[i]) / scale_[i];
        const auto first = network_.first.rectified(input);
        const auto second = network_.second.rectified(first);
        const float error = network_.output(second) - label.cost;
        const float too_high = logistic(error / scatter);
        const float slope = label.is_exact ? 2 * too_high - 1 : (1 + restraint) * too_high - 1;

        gradient_.bias += slope;
        std::array<float, second_width> by_second;
        for (std::size_t o = 0; o < second_width; ++o) {
            gradient_.last[o] += slope * second[o];
            by_second[o] = second[o] > 0 ? slope * network_.last[o] : 0;
        }
        for (std::size_t i = 0; i < first_width; ++i)
            by_first_[i] = first[i] > 0 ? prover::dot(network_.second.weights[i], by_second) : 0;
        add_outer_product(gradient_.second, first, by_second);
        add_outer_product(gradient_.first, input, by_first_);
        return error;
    }

    // Of the loss on the input that was added last.
    float slope_by(std::size_t feature) const {
        return prover::dot(network_.first.weights[feature], by_first_) / scale_[feature];
    }

    // Ends the batch.
    void take_step(float rate) {
        const auto slopes = std::bit_cast<Flat>(std::exchange(gradient_, {}));
        auto weights = std::bit_cast<Flat>(network_);
        for (std::size_t i = 0; i < weights.size(); ++i) {
            const float slope = slopes[i] + 1e-12F;  // so that no moment dwindles to a slow, subnormal number
            moment_[i] += (slope - moment_[i]) * 0.1F;
            square_[i] += (slope * slope - square_[i]) * 0.01F;
            weights[i] -= rate * (moment_[i] / (std::sqrt(square_[i]) + 1e-4F) + decay * weights[i]);
        }
        network_ = std::bit_cast<Network>(weights);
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

private:
    using Flat = std::array<float, sizeof(Network) / sizeof(float)>;

    static constexpr float decay = 0.01F;

    // The true cost is taken to lie about the guess by a logistic distribution of this scale.
    static constexpr float scatter = 0.6F;

    // Without this, guesses at what is never tried would rise for ever.
    static constexpr float restraint = 0.05F;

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
    Network gradient_{};
    Flat moment_{};
    Flat square_{};
    Input mean_{};
    Input scale_{};
    std::array<float, first_width> by_first_{};
};

}  // namespace cathedral::costs
