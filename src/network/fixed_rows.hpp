// Rows of 16-bit numbers in the processor's vectors, and their products with a matrix.
#pragma once

#include <algorithm>
#include <utility>

#include "network/lanes.hpp"
#include "network/weights.hpp"

namespace cathedral::network {

using FixedChannels = FixedRow<channel_count>;

inline constexpr int channel_parts = channel_count / lane_count;

// A row's lanes from number `index * lane_count` on.
template <int width>
[[gnu::always_inline]] inline Lanes& part(FixedRow<width>& row, int index) {
    return reinterpret_cast<Lanes*>(&row)[index];
}

template <int width>
[[gnu::always_inline]] inline const Lanes& part(const FixedRow<width>& row, int index) {
    return reinterpret_cast<const Lanes*>(&row)[index];
}

// Calls visit(0), visit(1)... with no loop, so that small arrays of vectors stay in registers.
template <int count, class Visit>
[[gnu::always_inline]] inline void unrolled(Visit&& visit) {
    [&]<int... index>(std::integer_sequence<int, index...>) { (visit(index), ...); }
    (std::make_integer_sequence<int, count>{});
}

// In units of 1 / 512².
[[gnu::always_inline]] inline std::int32_t dot(const FixedChannels& a, const FixedChannels& b) {
    Sums sums{};
    unrolled<channel_parts>([&](int p) { sums = add_pair_products(sums, part(a, p), part(b, p)); });
    return total_of(sums);
}

constexpr float product_to_float(std::int32_t product) {
    return static_cast<float>(product) * (1.F / steps_per_unit / steps_per_unit);
}

// A matrix laid out for the instructions that multiply several inputs at a time.
template <class Products, int inputs, int outputs>
class ProductMatrix {
public:
    using Number = typename Products::Number;

    struct alignas(32) Input : std::array<Number, inputs> {};

    // Row i holds the weights from input i to each output.
    void assign(const std::array<FixedRow<outputs>, inputs>& rows) {
        constexpr unsigned bits = 32 / group;
        constexpr std::uint32_t mask = (1U << bits) - 1;
        for (int first = 0; first < inputs; first += group) {
            for (int p = 0; p < parts; ++p) {
                Sums even{};
                Sums odd{};
                for (int i = 0; i < group; ++i) {
                    even |= (Sums(part(rows[first + i], p)) & mask) << bits * i;
                    odd |= (Sums(part(rows[first + i], p)) >> 16 & mask) << bits * i;
                }
                part(to_even_[first / group], p) = Lanes(even);
                part(to_odd_[first / group], p) = Lanes(odd);
            }
        }
    }

    // How many rows of input suit the registers. Those that go at once share each load of the weights.
    static constexpr int batch = std::clamp(4 * lane_count / outputs, 1, 4);

    // Calls take(n, part, lanes) with the product of each of `count` rows of input, less `shift` bits of its fraction.
    template <int count, int shift, class Row, class Take>
    [[gnu::always_inline]] void multiply(const Row* input, Take&& take) const {
        static_assert(sizeof(Row) == sizeof(Input));
        // NOLINTBEGIN(*-avoid-c-arrays): a template argument would lose the vector attribute.
        Sums even[count * parts];
        Sums odd[count * parts];
        // NOLINTEND(*-avoid-c-arrays)
        unrolled<count * parts>([&](int i) { even[i] = odd[i] = Sums{} + (1U << (shift - 1)); });
#if defined(__AVX512BW__)
#pragma GCC unroll 16
#elif defined(__clang__)
#pragma nounroll
#endif
        for (int g = 0; g < inputs / group; ++g) {
            unrolled<parts>([&](int p) {
                const Lanes to_even = in_register(part(to_even_[g], p));
                const Lanes to_odd = in_register(part(to_odd_[g], p));
                unrolled<count>([&](int n) {
                    const Lanes values = repeated_word(&input[n][group * g]);
                    even[n * parts + p] = Products::add(even[n * parts + p], values, to_even);
                    odd[n * parts + p] = Products::add(odd[n * parts + p], values, to_odd);
                });
            });
        }
        unrolled<count * parts>([&](int i) { take(i / parts, i % parts, narrowed<shift>(even[i], odd[i])); });
    }

private:
    static constexpr int group = sizeof(std::uint32_t) / sizeof(Number);
    static constexpr int parts = outputs / lane_count;

    std::array<FixedRow<outputs>, inputs / group> to_even_;
    std::array<FixedRow<outputs>, inputs / group> to_odd_;
};

}  // namespace cathedral::network
