#include "network/weights.hpp"

#include <algorithm>
#include <cmath>

#include "base/input_error.hpp"

namespace cathedral::network {

namespace {

constexpr std::string_view header = "cathedral weights 2\n";
constexpr float steps_per_unit = 512;

#if defined(__EMSCRIPTEN__)
// As cmake/pack_weights.py wrote them.
std::unique_ptr<Weights> embedded_weights() {
    auto weights = std::make_unique<Weights>();
    std::size_t index = 0;
    int count = 0;
    for (const char byte : embedded::weights()) {
        count += static_cast<unsigned char>(byte);
        if (byte == '\xff') continue;
        const int steps = count % 2 == 0 ? count / 2 : -(count + 1) / 2;
        weights->values()[index++] = static_cast<float>(steps) / steps_per_unit;
        count = 0;
    }
    return weights;
}
#else
std::unique_ptr<Weights> embedded_weights() { return decode_weights(embedded::weights()); }
#endif

}  // namespace

std::string encode_weights(const Weights& weights) {
    // The high bytes are much alike, so the download is smaller when they stand together.
    std::string low_bytes;
    std::string high_bytes;
    for (const float value : weights.values()) {
        const auto steps = static_cast<int>(std::clamp(std::round(value * steps_per_unit), -32768.F, 32767.F));
        low_bytes += static_cast<char>(steps & 255);
        high_bytes += static_cast<char>(steps >> 8);
    }
    return std::string(header) + low_bytes + high_bytes;
}

std::unique_ptr<Weights> decode_weights(std::string_view bytes) {
    if (!bytes.starts_with(header)) throw InputError("not a weights file of version 2");
    bytes.remove_prefix(header.size());
    auto weights = std::make_unique<Weights>();
    const std::span<float> values = weights->values();
    if (bytes.size() != 2 * values.size())
        throw InputError("the file holds " + std::to_string(bytes.size() / 2) + " weights, and this network has " +
                         std::to_string(values.size()));
    for (std::size_t i = 0; i < values.size(); ++i) {
        const auto low = static_cast<unsigned char>(bytes[i]);
        const int steps = static_cast<signed char>(bytes[values.size() + i]) * 256 + low;
        values[i] = static_cast<float>(steps) / steps_per_unit;
    }
    return weights;
}

const Weights& built_in_weights() {
    static const std::unique_ptr<Weights> weights = embedded_weights();
    return *weights;
}

}  // namespace cathedral::network
