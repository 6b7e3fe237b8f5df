// Rows of a bitboard as bytes of 0 and 1. A batch spends most of its time writing these.
#pragma once

#include <array>
#include <cstdint>
#include <cstring>

#include "rules/bitboard.hpp"

namespace cathedral::rl {

inline constexpr int store_width = 16;

alignas(store_width) inline constexpr auto bytes_of_row = [] {
    std::array<std::array<std::uint8_t, store_width>, 1U << board_size> table{};
    for (unsigned bits = 0; bits < table.size(); ++bits)
        for (unsigned column = 0; column < board_size; ++column) table[bits][column] = (bits >> column) & 1U;
    return table;
}();

// One store of store_width bytes, with zeros after the row's. So write in rising order, and leave room at the end.
inline void write_row(Bitboard squares, int row, void* out) {
    std::memcpy(out, bytes_of_row[low_half(squares >> (row * row_stride)) % bytes_of_row.size()].data(), store_width);
}

}  // namespace cathedral::rl
