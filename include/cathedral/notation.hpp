// Moves, positions and records as text. docs/bots/library.md lists what is promised.
#pragma once

#include "cathedral/detail/notation/moves.hpp"
#include "cathedral/detail/notation/position_string.hpp"
#include "cathedral/detail/notation/state.hpp"
#include "cathedral/detail/records/record.hpp"
#include "cathedral/rules.hpp"
