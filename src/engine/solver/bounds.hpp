// What a player is sure of without any search, by packing alone.
#pragma once

#include "engine/solver/endgame.hpp"

namespace cathedral::solver {

// The fewest points that packing the home is known to leave of this side's supply, when `placed` goes elsewhere.
int points_left_by_home(const Endgame& game, Colour colour, PieceSet placed = 0);

// True only if that player ends at least `margin` ahead, whoever moves and whatever the rival does.
bool is_sure_of(const Endgame& game, Colour colour, int margin, Packer& packer);

}  // namespace cathedral::solver
