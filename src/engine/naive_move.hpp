// Level 0's way of choosing: tidy, and with no thought of the opponent.
#pragma once

#include "base/random.hpp"
#include "rules/position.hpp"

namespace cathedral {

// Picks up a building that fits, most often a small one, and puts it snugly beside the player's others. It builds at
// home only when nothing fits elsewhere. The round must not be over.
Move naive_move(const Position& position, Random& random);

}  // namespace cathedral
