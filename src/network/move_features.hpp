// What the network is told about each move, beside the squares that it covers.
#pragma once

#include <array>
#include <climits>
#include <cstdint>

#include "rules/position.hpp"

namespace cathedral::network {

inline constexpr int contact_levels = 4;
inline constexpr int placing_count = kind_count * contact_levels;
inline constexpr int gain_levels = 20;

struct MoveFeatures {
    Move move;
    std::uint8_t placing;   // the kind, and in how many places it meets its own side or the wall
    std::uint8_t gain;      // how much territory it claims
    std::uint8_t captured;  // how many squares it captures, up to largest_piece_size
};

// No position has more legal moves than this.
inline constexpr int max_moves = 29 * board_size * board_size;

// Describes legal moves in the order of Move::id, and returns how many. It leaves out what Evaluator::rate_moves does.
int describe_moves(const Position& position, std::array<MoveFeatures, max_moves>& moves, int enough = INT_MAX);

}  // namespace cathedral::network
