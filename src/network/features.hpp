// What the network is told about a position and a move, always from the mover's side. Each feature is the number of a
// row of weights.
#pragma once

#include <array>
#include <cstdint>

#include "rules/position.hpp"

namespace cathedral::network {

inline constexpr int square_table_count = 7;
inline constexpr int global_feature_count = 37;
inline constexpr int global_row_count = 420;

enum Zone : std::uint8_t { open_zone, own_zone, rival_zone };

inline constexpr int zone_count = 3;

struct Features {
    explicit Features(const Position& position);

    // For each table and square, eight facts packed into a byte.
    std::array<std::array<std::uint8_t, 112>, square_table_count> by_square;
    std::array<std::uint16_t, global_feature_count> global;

    // The vacant squares, the only ones that the network looks at, sorted by zone.
    std::array<std::uint8_t, board_size * board_size> vacant;
    std::array<int, zone_count + 1> zone_starts;

    int vacant_count() const { return zone_starts.back(); }
};

inline constexpr int contact_levels = 4;
inline constexpr int gain_levels = 20;

struct MoveFeatures {
    Move move;
    std::uint8_t placing;   // the kind, and in how many places it meets its own side or the wall
    std::uint8_t gain;      // how much territory it claims
    std::uint8_t captured;  // how many squares it captures, up to largest_piece_size
};

// No position has more legal moves than this.
inline constexpr int max_moves = 29 * board_size * board_size;

// Describes every legal move, in the order of Move::id, and returns how many there are.
int describe_moves(const Position& position, std::array<MoveFeatures, max_moves>& moves);

}  // namespace cathedral::network
