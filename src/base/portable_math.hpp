// The C library's exp and log differ in the last bit between platforms. These use only +, -, * and /, which don't.
#pragma once

#include <algorithm>
#include <cstdint>
#include <cstring>
#include <numbers>

namespace cathedral {

// Within 1 part in 100,000 for x from -80 to 80, beyond which it stays level.
inline float portable_exp(float x) {
    const float doublings = std::min(std::max(x, -80.F), 80.F) * std::numbers::log2e_v<float>;
    const int biased = static_cast<int>(doublings + 127.5F);
    const float rest = (doublings - static_cast<float>(biased - 127)) * std::numbers::ln2_v<float>;
    const std::int32_t bits = biased << 23;
    float power = 0;
    std::memcpy(&power, &bits, sizeof power);
    return power * (1 + rest * (1 + rest * (0.5F + rest * (1.F / 6 + rest * (1.F / 24 + rest * (1.F / 120))))));
}

// Within 0.00001 for positive normal numbers.
inline float portable_log(float x) {
    std::int32_t bits = 0;
    std::memcpy(&bits, &x, sizeof bits);
    const std::int32_t exponent = (bits - 0x3f3504f3) >> 23;  // leaves a mantissa from sqrt(1/2) to sqrt(2)
    bits -= exponent * (1 << 23);
    std::memcpy(&x, &bits, sizeof x);
    const float ratio = (x - 1) / (x + 1);
    const float square = ratio * ratio;
    return static_cast<float>(exponent) * std::numbers::ln2_v<float> +
           2 * ratio * (1 + square * (1.F / 3 + square * 0.2F));
}

inline int nearest_int(double x) { return static_cast<int>(x < 0 ? x - 0.5 : x + 0.5); }

inline float logistic(float x) { return 1 / (1 + portable_exp(-x)); }

// Adding this to log-weights and taking the largest draws from those weights. `fraction` is uniform in (0, 1).
inline float gumbel_noise(float fraction) { return -portable_log(-portable_log(fraction)); }

}  // namespace cathedral
