#include "tools/training/float_weights.hpp"

#include <algorithm>
#include <cmath>
#include <cstddef>

namespace cathedral::training {

namespace {

// In 512ths.
float rounding_step(std::size_t index) {
    const std::size_t offset = index * sizeof(float);
    const bool is_large =
        offset < offsetof(FloatWeights, blocks) ||
        (offset >= offsetof(FloatWeights, summary_by_global) && offset < offsetof(FloatWeights, summary_by_zone));
    return is_large ? 4 : 1;
}

}  // namespace

std::unique_ptr<network::Weights> rounded(const FloatWeights& weights) {
    auto result = std::make_unique<network::Weights>();
    for (std::size_t i = 0; i < weights.values().size(); ++i) {
        const float step = rounding_step(i);
        const float steps = std::round(weights.values()[i] * network::steps_per_unit / step) * step;
        result->values()[i] = static_cast<std::int16_t>(std::clamp(steps, -32768.F, 32768.F - step));
    }
    return result;
}

std::unique_ptr<FloatWeights> as_floats(const network::Weights& weights) {
    auto result = std::make_unique<FloatWeights>();
    std::transform(weights.values().begin(), weights.values().end(), result->values().begin(),
                   [](std::int16_t steps) { return static_cast<float>(steps) / network::steps_per_unit; });
    return result;
}

std::unique_ptr<FloatWeights> halfway(const network::Weights& earlier, const FloatWeights& later) {
    auto result = as_floats(earlier);
    for (std::size_t i = 0; i < later.values().size(); ++i)
        result->values()[i] = (result->values()[i] + later.values()[i]) / 2;
    return result;
}

}  // namespace cathedral::training
