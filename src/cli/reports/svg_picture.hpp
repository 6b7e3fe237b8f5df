// A position as a diagram for print and the web.
#pragma once

#include <string>

#include "rules/position.hpp"

namespace cathedral::cli {

// A whole SVG file, which needs no other.
std::string to_svg(const Position& position, Bitboard last_move);

}  // namespace cathedral::cli
