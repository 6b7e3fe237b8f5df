// Squares by name, which the rules' own error messages need too.
#pragma once

#include <string>

#include "rules/bitboard.hpp"

namespace cathedral {

inline std::string square_name(Square square) {
    const Point point = point_of(square);
    return static_cast<char>('a' + point.column) + std::to_string(point.row + 1);
}

// `a9,b9,b10`: by row and then by column.
inline std::string square_list(Bitboard squares) {
    std::string text;
    for_each_square(squares, [&](Square square) { text += (text.empty() ? "" : ",") + square_name(square); });
    return text;
}

}  // namespace cathedral
