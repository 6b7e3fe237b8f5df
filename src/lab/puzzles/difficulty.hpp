// How hard a puzzle is: how seldom the engine's network solves all of it at first sight, with no search.
#pragma once

#include "engine/network/evaluator.hpp"
#include "lab/puzzles/puzzle.hpp"

namespace cathedral::puzzles {

Difficulty difficulty_of(const Steps& steps, Evaluator& evaluator);

}  // namespace cathedral::puzzles
