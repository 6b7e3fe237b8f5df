// The game: Rules, Position, Move, Turn, Round and Match. docs/bots/library.md lists what is promised.
#pragma once

#include "cathedral/detail/base/input_error.hpp"
#include "cathedral/detail/base/instruction_set.hpp"
#include "cathedral/detail/rules/legality.hpp"
#include "cathedral/detail/rules/match.hpp"
#include "cathedral/detail/rules/perft.hpp"
#include "cathedral/detail/rules/random_move.hpp"
