// The ways that a piece can be turned, numbered as the terminal shows them.
#pragma once

#include <vector>

#include "rules/pieces.hpp"

namespace cathedral {

// A piece's squares in reading order, with the first on (0, 0). That one is its handle, which a player aims.
using Figure = std::vector<Point>;

// Each distinct quarter turn, clockwise from the way that the supply shows it.
std::vector<Figure> turns_of(Kind kind, Colour colour);

}  // namespace cathedral
