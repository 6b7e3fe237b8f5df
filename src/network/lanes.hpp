// Integer arithmetic on the processor's vectors. Each operation is exact, and sums wrap round, so every instruction set
// gives the same bits for any weights. Only for this folder's HOT sources.
#pragma once

#include <cstdint>
#include <cstring>

#if defined(__SSE2__)
#include <immintrin.h>
#elif defined(__wasm_simd128__)
#include <wasm_simd128.h>
#elif defined(__aarch64__)
#include <arm_neon.h>
#endif

// NOLINTBEGIN(portability-simd-intrinsics): each has a portable twin below it.
namespace cathedral::network {

#if defined(__AVX512BW__)
inline constexpr int vector_bytes = 64;
#elif defined(__AVX2__)
inline constexpr int vector_bytes = 32;
#else
inline constexpr int vector_bytes = 16;
#endif

inline constexpr int lane_count = vector_bytes / 2;

// Both hold signed numbers. They are declared unsigned because only then may a sum wrap round.
using Lanes = std::uint16_t __attribute__((vector_size(vector_bytes), may_alias));
using Sums = std::uint32_t __attribute__((vector_size(vector_bytes), may_alias));

[[gnu::always_inline]] inline Lanes rectified(Lanes lanes) {
#if defined(__AVX512BW__)
    return Lanes(_mm512_max_epi16(__m512i(lanes), __m512i{}));
#elif defined(__AVX2__)
    return Lanes(_mm256_max_epi16(__m256i(lanes), __m256i{}));
#elif defined(__SSE2__)
    return Lanes(_mm_max_epi16(__m128i(lanes), __m128i{}));
#elif defined(__wasm_simd128__)
    return Lanes(wasm_i16x8_max(v128_t(lanes), v128_t{}));
#elif defined(__aarch64__)
    return Lanes(vmaxq_s16(int16x8_t(lanes), int16x8_t{}));
#else
    return lanes & ((lanes >> 15) - 1);
#endif
}

// Each product over 32,768, rounded half up. No factor may be -32,768, on which processors disagree.
[[gnu::always_inline]] inline Lanes scaled(Lanes lanes, Lanes factors) {
#if defined(__AVX512BW__)
    return Lanes(_mm512_mulhrs_epi16(__m512i(lanes), __m512i(factors)));
#elif defined(__AVX2__)
    return Lanes(_mm256_mulhrs_epi16(__m256i(lanes), __m256i(factors)));
#elif defined(__SSSE3__)
    return Lanes(_mm_mulhrs_epi16(__m128i(lanes), __m128i(factors)));
#elif defined(__SSE2__)
    const auto high = Lanes(_mm_mulhi_epi16(__m128i(lanes), __m128i(factors)));
    return high + high + Lanes(_mm_avg_epu16(__m128i(lanes * factors >> 14), __m128i{}));
#elif defined(__wasm_simd128__)
    return Lanes(wasm_i16x8_q15mulr_sat(v128_t(lanes), v128_t(factors)));
#elif defined(__aarch64__)
    return Lanes(vqrdmulhq_s16(int16x8_t(lanes), int16x8_t(factors)));
#else
    for (int i = 0; i < lane_count; ++i)
        lanes[i] = static_cast<std::uint16_t>((std::int16_t(lanes[i]) * std::int16_t(factors[i]) + (1 << 14)) >> 15);
    return lanes;
#endif
}

// Adds the products of lanes 2n and 2n + 1 to sum n.
[[gnu::always_inline]] inline Sums add_pair_products(Sums sums, Lanes a, Lanes b) {
#if defined(__AVX512BW__) && defined(__AVX512VNNI__)
    return Sums(_mm512_dpwssd_epi32(__m512i(sums), __m512i(a), __m512i(b)));
#elif defined(__AVX512BW__)
    return sums + Sums(_mm512_madd_epi16(__m512i(a), __m512i(b)));
#elif defined(__AVX2__)
    return sums + Sums(_mm256_madd_epi16(__m256i(a), __m256i(b)));
#elif defined(__SSE2__)
    return sums + Sums(_mm_madd_epi16(__m128i(a), __m128i(b)));
#elif defined(__wasm_simd128__)
    return sums + Sums(wasm_i32x4_dot_i16x8(v128_t(a), v128_t(b)));
#elif defined(__aarch64__)
    const int32x4_t low = vmull_s16(vget_low_s16(int16x8_t(a)), vget_low_s16(int16x8_t(b)));
    return sums + Sums(vpaddq_s32(low, vmull_high_s16(int16x8_t(a), int16x8_t(b))));
#else
    for (int i = 0; i < lane_count; ++i) sums[i / 2] += std::uint32_t(std::int16_t(a[i]) * std::int16_t(b[i]));
    return sums;
#endif
}

[[gnu::always_inline]] inline std::int32_t total_of(Sums sums) {
    using Four = std::uint32_t __attribute__((vector_size(16)));
    // Compilers turn these lists into one instruction each. GCC 11 has no __builtin_shufflevector.
#if defined(__AVX512BW__)
    using Eight = std::uint32_t __attribute__((vector_size(32)));
    const Eight eight = Eight{sums[0], sums[1], sums[2], sums[3], sums[4], sums[5], sums[6], sums[7]} +
                        Eight{sums[8], sums[9], sums[10], sums[11], sums[12], sums[13], sums[14], sums[15]};
#elif defined(__AVX2__)
    const Sums eight = sums;
#endif
#if defined(__AVX2__)
    Four four = Four{eight[0], eight[1], eight[2], eight[3]} + Four{eight[4], eight[5], eight[6], eight[7]};
#else
    Four four = sums;
#endif
    four += Four{four[2], four[3], four[0], four[1]};
    four += Four{four[1], four[0], four[3], four[2]};
    return static_cast<std::int32_t>(four[0]);
}

[[gnu::always_inline]] inline bool any_bit(Lanes lanes) {
#if defined(__AVX512BW__)
    return _mm512_test_epi64_mask(__m512i(lanes), __m512i(lanes)) != 0;
#elif defined(__AVX2__)
    return _mm256_testz_si256(__m256i(lanes), __m256i(lanes)) == 0;
#else
    using Words = std::uint64_t __attribute__((vector_size(vector_bytes)));
    return (Words(lanes)[0] | Words(lanes)[1]) != 0;
#endif
}

// Left alone, GCC loads a vector again for each use, and the loads take longer than the arithmetic.
[[gnu::always_inline]] inline Lanes in_register(Lanes lanes) {
#if defined(__AVX2__)
    asm("" : "+v"(lanes));
#endif
    return lanes;
}

// These four bytes in every pair of lanes.
[[gnu::always_inline]] inline Lanes repeated_word(const void* bytes) {
    std::uint32_t word = 0;
    std::memcpy(&word, bytes, sizeof word);
    return Lanes(Sums{} + word);
}

struct WordProducts {
    using Number = std::int16_t;

    [[gnu::always_inline]] static Sums add(Sums sums, Lanes values, Lanes weights) {
        return add_pair_products(sums, values, weights);
    }
};

// For values from 0 to 255 and weights from -64 to 64. `store` holds the values, which are not negative, to that range.
#if defined(__AVX2__)
struct ByteProducts {
    using Number = std::uint8_t;

    [[gnu::always_inline]] static void store(Number* to, Lanes values) {
#if defined(__AVX512BW__)
        const __m256i bytes = _mm512_maskz_cvtusepi16_epi8(~__mmask32{}, __m512i(values));
#else
        const __m128i bytes =
            _mm_packus_epi16(_mm256_castsi256_si128(__m256i(values)), _mm256_extracti128_si256(__m256i(values), 1));
#endif
        std::memcpy(to, &bytes, sizeof bytes);
    }

    [[gnu::always_inline]] static Sums add(Sums sums, Lanes values, Lanes weights) {
#if defined(__AVX512BW__) && defined(__AVX512VNNI__)
        return Sums(_mm512_dpbusd_epi32(__m512i(sums), __m512i(values), __m512i(weights)));
#elif defined(__AVX512BW__)
        return add_pair_products(sums, Lanes(_mm512_maddubs_epi16(__m512i(values), __m512i(weights))), Lanes{} + 1);
#else
        return add_pair_products(sums, Lanes(_mm256_maddubs_epi16(__m256i(values), __m256i(weights))), Lanes{} + 1);
#endif
    }
};
#else
struct ByteProducts : WordProducts {
    [[gnu::always_inline]] static void store(Number* to, Lanes values) {
        values -= rectified(values - 255);
        std::memcpy(to, &values, sizeof values);
    }
};
#endif

// Sixteen bits of each sum, from bit `shift` up. The first sums give the even lanes, and the second the odd ones.
template <int shift>
[[gnu::always_inline]] inline Lanes narrowed(Sums even, Sums odd) {
    return Lanes((even >> shift & 0xffff) | (odd << (16 - shift) & 0xffff0000));
}

}  // namespace cathedral::network

// NOLINTEND(portability-simd-intrinsics)
