// A short vector of floats. Every sum is taken in one order whatever the processor's vector width, so results are
// the same to the bit everywhere.
#pragma once

#include <algorithm>
#include <array>
#include <cstddef>

namespace cathedral::training {

#if defined(__AVX512F__)
inline constexpr int lane_count = 16;
#elif defined(__AVX__)
inline constexpr int lane_count = 8;
#else
inline constexpr int lane_count = 4;
#endif

using Lanes = float __attribute__((vector_size(lane_count * sizeof(float))));

template <int width>
struct alignas(64) Row {
    static_assert(width % 16 == 0);
    using value_type = float;
    static constexpr int part_count = width / lane_count;

    Lanes parts[part_count];  // NOLINT(*-avoid-c-arrays): a template argument would lose the vector attribute.

    float operator[](int index) const { return reinterpret_cast<const float*>(parts)[index]; }

    float& operator[](int index) { return reinterpret_cast<float*>(parts)[index]; }

    template <class Part>
    [[gnu::always_inline]] static Row from_parts(Part part) {
        Row row;
#pragma GCC unroll 16
        for (int i = 0; i < part_count; ++i) row.parts[i] = part(i);
        return row;
    }

    friend Row operator+(const Row& a, const Row& b) {
        return from_parts([&](int i) { return a.parts[i] + b.parts[i]; });
    }

    friend Row operator*(const Row& a, const Row& b) {
        return from_parts([&](int i) { return a.parts[i] * b.parts[i]; });
    }

    friend Row operator*(const Row& a, float factor) {
        return from_parts([&](int i) { return a.parts[i] * factor; });
    }

    Row& operator+=(const Row& other) { return *this = *this + other; }
};

// The values where the gate is positive, and zero elsewhere.
template <int width>
Row<width> gated(const Row<width>& values, const Row<width>& gate) {
    using Mask = decltype(Lanes{} > Lanes{});
    return Row<width>::from_parts([&](int i) {
        return reinterpret_cast<Lanes>(reinterpret_cast<Mask>(values.parts[i]) & (gate.parts[i] > Lanes{}));
    });
}

template <int width>
Row<width> rectified(const Row<width>& row) {
    return gated(row, row);
}

template <int width>
float dot(const Row<width>& a, const Row<width>& b) {
    Row<width> product = a * b;
    for (int half = Row<width>::part_count / 2; half > 0; half /= 2)
        for (int i = 0; i < half; ++i) product.parts[i] += product.parts[i + half];
    const Lanes all = product.parts[0];
    // Compilers turn these lists into one instruction each. GCC 11 has no __builtin_shufflevector.
#if defined(__AVX512F__)
    using Eight = float __attribute__((vector_size(8 * sizeof(float))));
    const Eight eight = Eight{all[0], all[1], all[2], all[3], all[4], all[5], all[6], all[7]} +
                        Eight{all[8], all[9], all[10], all[11], all[12], all[13], all[14], all[15]};
#elif defined(__AVX__)
    const Lanes eight = all;
#endif
#if defined(__AVX__)
    using Four = float __attribute__((vector_size(4 * sizeof(float))));
    const Four four = Four{eight[0], eight[1], eight[2], eight[3]} + Four{eight[4], eight[5], eight[6], eight[7]};
#else
    const Lanes four = all;
#endif
    return (four[0] + four[2]) + (four[1] + four[3]);
}

// Row i holds the weights from input i to each output.
template <int inputs, int outputs>
using Matrix = std::array<Row<outputs>, inputs>;

// `sum` plus the input times the matrix.
template <int inputs, int outputs>
[[gnu::always_inline]] inline Row<outputs> add_product(Row<outputs> sum, const Row<inputs>& input,
                                                       const std::array<Row<outputs>, std::size_t{inputs}>& matrix) {
    for (int i = 0; i < inputs; ++i) sum += matrix[i] * input[i];
    return sum;
}

// Adds input(n) times the matrix to output(n) for the first `count` n. Several go at once to share each row's load.
template <int width, class Input, class Output>
void add_products(int count, Input input, const std::array<Row<width>, std::size_t{width}>& matrix, Output output) {
    constexpr int batch = std::max(8 / Row<width>::part_count, 1);
    int first = 0;
    for (; first + batch <= count; first += batch) {
        std::array<Row<width>, batch> sums;
        for (int n = 0; n < batch; ++n) sums[n] = output(first + n);
#pragma GCC unroll 2
        for (int i = 0; i < width; ++i)
            for (int n = 0; n < batch; ++n) sums[n] += matrix[i] * input(first + n)[i];
        for (int n = 0; n < batch; ++n) output(first + n) = sums[n];
    }
    for (; first < count; ++first) output(first) = add_product(output(first), input(first), matrix);
}

// Looks up the nth of some indices in a table of rows.
template <class Table, class Indices>
auto indexed(Table& table, const Indices& indices) {
    return [&](int n) -> auto& { return table[indices[n]]; };
}

template <class Table>
auto indexed(Table& table) {
    return [&](int n) -> auto& { return table[n]; };
}

}  // namespace cathedral::training
