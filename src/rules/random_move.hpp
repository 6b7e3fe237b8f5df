#pragma once

#include "base/random.hpp"
#include "rules/position.hpp"

namespace cathedral {

// Uniform among the legal moves. The round must not be over.
Move random_move(const Position& position, Random& random);

}  // namespace cathedral
