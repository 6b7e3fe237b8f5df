#pragma once

#include <cstdint>

#include "rules/position.hpp"

namespace cathedral {

// The number of move sequences of exactly that length, with every capture taken.
std::uint64_t perft(const Position& position, int depth);

}  // namespace cathedral
