// A position as a diagram for print and the web.
#pragma once

#include <string>

#include "rules/position.hpp"

namespace cathedral {

// A whole SVG file, which needs no other.
std::string to_svg(const Position& position, Bitboard last_move);

}  // namespace cathedral
