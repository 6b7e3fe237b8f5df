// Moves as numbers with no gaps: one for each way that a piece can lie on the empty board, in the order of Move::id.
// Trained networks depend on this order, so a change needs a new encoding_version.
#pragma once

#include <cstdint>
#include <span>

#include "rules/position.hpp"

namespace cathedral::rl {

// Of the actions and the observations together. docs/bots/learning.md describes both.
inline constexpr int encoding_version = 1;

inline constexpr int action_count = 2765;

// The move must lie on the board.
int action_of(Move move);

// Throws InputError for a number that is no action.
Move move_of(std::int64_t action);

// Throws InputError, with the reason, unless the action is legal. It takes every capture.
Move legal_move_of(const Position& position, std::int64_t action);

void write_mask(const Position& position, std::span<bool, action_count> mask);

}  // namespace cathedral::rl
