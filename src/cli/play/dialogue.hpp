#pragma once

#include "cli/play/saved_game.hpp"

namespace cathedral::cli {

// Plays the game on standard input and output, until `quit` or the end of the input.
void converse(Game& game, SavedGame& saved);

}  // namespace cathedral::cli
