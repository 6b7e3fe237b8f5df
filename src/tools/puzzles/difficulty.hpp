// How hard a puzzle is: how seldom the engine's network solves all of it at first sight, with no search.
#pragma once

#include "network/evaluator.hpp"
#include "tools/puzzles/puzzle.hpp"

namespace cathedral::puzzles {

Difficulty difficulty_of(const Steps& steps, Evaluator& evaluator);

}  // namespace cathedral::puzzles
