// Seeded randomness that is the same on every platform, which the standard distributions are not.
#pragma once

#include <cassert>
#include <cstdint>
#include <string_view>

namespace cathedral {

// SplitMix64's finaliser: every bit of the input reaches every bit of the output.
constexpr std::uint64_t scramble(std::uint64_t value) {
    value = (value ^ (value >> 30)) * 0xbf58476d1ce4e5b9ULL;
    value = (value ^ (value >> 27)) * 0x94d049bb133111ebULL;
    return value ^ (value >> 31);
}

// Finds accidents, and is no defence against forgery.
constexpr std::uint64_t checksum(std::string_view bytes) {
    std::uint64_t sum = bytes.size();
    for (const char byte : bytes) sum = scramble(sum + static_cast<unsigned char>(byte));
    return sum;
}

class Random {
public:
    constexpr explicit Random(std::uint64_t seed) : state_(scramble(seed)) {}

    constexpr std::uint64_t next() { return scramble(state_ += 0x9e3779b97f4a7c15ULL); }

    // From 0 to limit - 1.
    constexpr int below(int limit) {
        assert(limit > 0);
        return static_cast<int>(((next() >> 32) * static_cast<std::uint64_t>(limit)) >> 32);
    }

    // Strictly between 0 and 1.
    constexpr float fraction() { return (static_cast<float>(next() >> 41) + 0.5F) / static_cast<float>(1 << 23); }

private:
    std::uint64_t state_;
};

}  // namespace cathedral
