// Squares, and sets of squares as 128-bit words.
#pragma once

#include <bit>
#include <cassert>
#include <cstdint>

#if defined(__BMI2__)
#include <immintrin.h>
#endif

namespace cathedral {

__extension__ using Bitboard = unsigned __int128;

// A bit's index in a Bitboard. Squares sort by row and then by column.
using Square = int;

inline constexpr int board_size = 10;

// Each row ends in a guard bit that is never set, so a shift by one column can't wrap into the next row.
inline constexpr int row_stride = board_size + 1;
inline constexpr int square_limit = board_size * row_stride;

// A place that may lie off the board. Column 0, row 0 is a1.
struct Point {
    int column = 0;
    int row = 0;

    friend constexpr bool operator==(Point, Point) = default;
};

constexpr bool on_board(Point p) { return p.column >= 0 && p.column < board_size && p.row >= 0 && p.row < board_size; }

constexpr Square square_at(Point p) { return p.row * row_stride + p.column; }

constexpr Point point_of(Square square) { return {square % row_stride, square / row_stride}; }

constexpr Bitboard bit(Square square) { return Bitboard{1} << square; }

constexpr bool contains(Bitboard set, Square square) { return ((set >> square) & 1) != 0; }

constexpr std::uint64_t low_half(Bitboard set) { return static_cast<std::uint64_t>(set); }

constexpr std::uint64_t high_half(Bitboard set) { return static_cast<std::uint64_t>(set >> 64); }

constexpr int count(Bitboard set) { return std::popcount(low_half(set)) + std::popcount(high_half(set)); }

constexpr bool more_than_one(Bitboard set) { return (set & (set - 1)) != 0; }

constexpr Bitboard lowest_bit(Bitboard set) { return set & -set; }

constexpr Square lowest(Bitboard set) {
    assert(set != 0);
    return low_half(set) != 0 ? std::countr_zero(low_half(set)) : 64 + std::countr_zero(high_half(set));
}

// The place of the set bit that has `index` others below it. It has no loop, whose end a processor can't foresee.
constexpr int nth_bit(std::uint64_t word, int index) {
    constexpr std::uint64_t ones = 0x0101010101010101;
    // How many of the bytes, which rise and stay under 128, are at most the index.
    const auto bytes_within = [&](std::uint64_t totals) {
        return static_cast<int>((((static_cast<unsigned>(index) | 0x80) * ones - totals) >> 7 & ones) * ones >> 56);
    };
    std::uint64_t counts = word - (word >> 1 & 0x55 * ones);
    counts = (counts & 0x33 * ones) + (counts >> 2 & 0x33 * ones);
    const std::uint64_t totals = ((counts + (counts >> 4)) & 0x0f * ones) * ones;
    const int start = 8 * bytes_within(totals);
    index -= static_cast<int>(totals << 8 >> start & 0xff);
    const std::uint64_t bit_in_each = (((word >> start & 0xff) * ones & 0x8040201008040201) + 0x7f * ones) >> 7 & ones;
    return start + bytes_within(bit_in_each * ones);
}

// The square that has `index` squares of the set below it.
inline Square nth_square(Bitboard set, int index) {
    assert(index >= 0 && index < count(set));
    const int in_low = std::popcount(low_half(set));
    const bool high = index >= in_low;
    const std::uint64_t word = high ? high_half(set) : low_half(set);
    index -= high ? in_low : 0;
#if defined(__BMI2__) && !defined(__znver1__) && !defined(__znver2__)  // Those two emulate PDEP slowly.
    return (high ? 64 : 0) + std::countr_zero(_pdep_u64(std::uint64_t{1} << index, word));
#else
    return (high ? 64 : 0) + nth_bit(word, index);
#endif
}

template <class Visit>
constexpr void for_each_square(Bitboard set, Visit&& visit) {
    for (std::uint64_t word = low_half(set); word != 0; word &= word - 1) visit(std::countr_zero(word));
    for (std::uint64_t word = high_half(set); word != 0; word &= word - 1) visit(64 + std::countr_zero(word));
}

constexpr Bitboard rectangle(Point from, Point to) {
    Bitboard set = 0;
    for (int row = from.row; row <= to.row; ++row)
        for (int column = from.column; column <= to.column; ++column) set |= bit(square_at({column, row}));
    return set;
}

inline constexpr Bitboard all_squares = rectangle({0, 0}, {9, 9});
inline constexpr Bitboard edge_squares = all_squares & ~rectangle({1, 1}, {8, 8});

// The set and every square that shares a side with it.
constexpr Bitboard grow_by_sides(Bitboard set) {
    return (set | set << 1 | set >> 1 | set << row_stride | set >> row_stride) & all_squares;
}

// The set and every square that touches it by a side or a corner.
constexpr Bitboard grow(Bitboard set) {
    const Bitboard wide = set | set << 1 | set >> 1;
    return (wide | wide << row_stride | wide >> row_stride) & all_squares;
}

// Everything in `within` that is joined to `seed` by sides or corners.
constexpr Bitboard flood(Bitboard seed, Bitboard within) {
    for (Bitboard next = grow(seed) & within; next != seed; next = grow(seed) & within) seed = next;
    return seed;
}

constexpr Bitboard flood_by_sides(Bitboard seed, Bitboard within) {
    for (Bitboard next = grow_by_sides(seed) & within; next != seed; next = grow_by_sides(seed) & within) seed = next;
    return seed;
}

}  // namespace cathedral
