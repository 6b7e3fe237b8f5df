// What a player is sure of without any search of the game.
#pragma once

#include <optional>

#include "solver/endgame.hpp"

namespace cathedral::solver {

// The fewest points that packing the home is known to leave of this side's supply, when `placed` goes elsewhere.
int points_left_by_home(const Endgame& game, Colour colour, PieceSet placed = 0);

// As many taverns as are sure of a square on the front, whatever the rival does.
PieceSet sure_taverns(const Endgame& game, Colour colour);

// A move of the mover's best packing of the home, if that holds anything.
std::optional<Move> planned_home_move(const Endgame& game, Packer& packer);

// Settles whether the mover reaches the target, if packing alone can.
std::optional<Proof> prove_by_packing(const Endgame& game, int target, Packer& packer);

}  // namespace cathedral::solver
