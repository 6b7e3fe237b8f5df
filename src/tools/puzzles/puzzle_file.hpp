// The puzzles as the app reads them. docs/developing/puzzles.md describes the format.
#pragma once

#include <string>

#include "tools/puzzles/puzzle.hpp"

namespace cathedral::puzzles {

// Six letters and digits that depend only on the position, so that links and progress outlast a new set.
std::string id_of(const Puzzle& puzzle);

// Lines of JSON: the version, and then each puzzle from easy to hard.
std::string to_puzzle_file(std::vector<Puzzle> puzzles);

}  // namespace cathedral::puzzles
