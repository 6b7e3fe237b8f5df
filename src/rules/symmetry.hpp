// The eight ways to turn and mirror the city. Mirroring keeps a position's value only if the colours swap too.
#pragma once

#include "rules/position.hpp"

namespace cathedral {

class Symmetry {
public:
    static constexpr int count = 8;

    // 0 to 3 are clockwise quarter turns; 4 to 7 mirror the board first.
    constexpr explicit Symmetry(int index) : index_(index) {}

    constexpr bool mirrors() const { return index_ >= 4; }

    constexpr Symmetry inverse() const { return Symmetry(mirrors() ? index_ : (4 - index_) % 4); }

    constexpr Colour operator()(Colour colour) const { return mirrors() ? opponent(colour) : colour; }

    constexpr Rules operator()(const Rules& rules) const { return mirrors() ? with_colours_swapped(rules) : rules; }

    constexpr Point operator()(Point point) const {
        if (mirrors()) point.column = board_size - 1 - point.column;
        for (int turn = 0; turn < index_ % 4; ++turn) point = {point.row, board_size - 1 - point.column};
        return point;
    }

    Bitboard operator()(Bitboard squares) const;
    Move operator()(Move move) const;
    Position operator()(const Position& position) const;

private:
    int index_;
};

}  // namespace cathedral
