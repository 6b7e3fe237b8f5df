// The city as a picture in which every building has its own outline.
#pragma once

#include "cli/terminal/canvas.hpp"
#include "rules/position.hpp"

namespace cathedral::cli {

struct Marks {
    Bitboard last_move = 0;
    Bitboard ghost = 0;    // a move that is only proposed
    Bitboard pending = 0;  // what that move would claim
};

Canvas draw_board(const Position& position, const Marks& marks, const Style& style);

}  // namespace cathedral::cli
