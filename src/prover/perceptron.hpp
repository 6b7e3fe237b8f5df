// A small network with two hidden layers. Every sum is taken in one order, so the result is the same everywhere.
#pragma once

#include <algorithm>
#include <array>
#include <cstddef>

namespace cathedral::prover {

// The size must be a power of two.
template <std::size_t size>
float dot(std::array<float, size> terms, const std::array<float, size>& factors) {
    for (std::size_t i = 0; i < size; ++i) terms[i] *= factors[i];
    for (std::size_t half = size / 2; half > 0; half /= 2)
        for (std::size_t i = 0; i < half; ++i) terms[i] += terms[i + half];
    return terms[0];
}

template <std::size_t inputs, std::size_t outputs>
struct Layer {
    std::array<std::array<float, outputs>, inputs> weights;
    std::array<float, outputs> bias;

    std::array<float, outputs> rectified(const std::array<float, inputs>& input) const {
        // Two sums, as one would wait on each addition.
        std::array<float, outputs> even = bias;
        std::array<float, outputs> odd{};
        for (std::size_t i = 0; i < inputs; i += 2) {
#pragma GCC unroll 1
            for (std::size_t o = 0; o < outputs; ++o) {
                even[o] += weights[i][o] * input[i];
                odd[o] += weights[i + 1][o] * input[i + 1];
            }
        }
        for (std::size_t o = 0; o < outputs; ++o) even[o] = std::max(even[o] + odd[o], 0.F);
        return even;
    }
};

template <std::size_t inputs, std::size_t first_width, std::size_t second_width>
struct Perceptron {
    Layer<inputs, first_width> first;
    Layer<first_width, second_width> second;
    std::array<float, second_width> last;
    float bias;

    float output(const std::array<float, second_width>& hidden) const { return dot(hidden, last) + bias; }

    float operator()(const std::array<float, inputs>& input) const {
        return output(second.rectified(first.rectified(input)));
    }
};

}  // namespace cathedral::prover
