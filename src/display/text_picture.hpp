// A position in plain letters.
#pragma once

#include <string>

#include "rules/position.hpp"

namespace cathedral {

// The board with its coordinates, and a last line of the scores and the mover, which has no line break.
std::string to_text_picture(const Position& position);

}  // namespace cathedral
