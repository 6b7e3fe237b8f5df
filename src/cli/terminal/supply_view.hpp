// Pictures of the pieces that are off the board.
#pragma once

#include <string_view>

#include "cli/terminal/canvas.hpp"
#include "rules/position.hpp"

namespace cathedral::cli {

// Under a heading, with what fits nowhere dimmed.
Canvas draw_supply(const Position& position, Colour colour, std::string_view heading, const Style& style);

// Each turn of one piece under its number, with the handle marked.
Canvas draw_turns(Kind kind, Colour colour, const Style& style);

}  // namespace cathedral::cli
