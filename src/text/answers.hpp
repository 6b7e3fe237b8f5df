// "Whose is this square, and why?", in words and in squares to mark.
#pragma once

#include <string>
#include <vector>

#include "rules/inquiry.hpp"

namespace cathedral {

struct Answer {
    std::string headline;              // `c3 is Dark's territory.`
    std::vector<std::string> reasons;  // sentences
    Bitboard ground = 0;               // the piece or the ground that the first reason is about
    Bitboard gap = 0;
    std::vector<Corner> corners;
    std::vector<Piece> pieces;  // those that the reasons name
};

Answer answer_for(const Position& position, Square square);

}  // namespace cathedral
