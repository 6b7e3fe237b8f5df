// What the network is told about a position, always from the mover's side. Each feature is the number of a
// row of weights.
#pragma once

#include <array>
#include <cstdint>
#include <span>

#include "rules/position.hpp"

namespace cathedral::network {

inline constexpr int square_table_count = 7;
inline constexpr int global_feature_count = 37;
inline constexpr int global_row_count = 420;

enum Zone : std::uint8_t { open_zone, own_zone, rival_zone };

inline constexpr int zone_count = 3;

// That player's buildings that might be captured, because they touch none of `friends` and were never spared.
Bitboard lone_buildings(const Position& position, Colour colour, Bitboard friends);

// The only squares that the network looks at.
struct VacantSquares {
    explicit VacantSquares(const Position& position);

    int count() const { return zone_starts.back(); }

    std::span<const std::uint8_t> all() const { return std::span(squares).first(count()); }

    // The list runs on with a square that is no neighbour of the board's, so that it can be worked through in batches.
    static constexpr int padding = 4;
    static constexpr Square filler = square_limit + row_stride;

    Bitboard set;
    std::array<std::uint8_t, board_size * board_size + padding> squares;  // sorted by zone
    std::array<int, zone_count + 1> zone_starts;
};

class Features {
public:
    explicit Features(const Position& position);

    // Eight facts about a square, packed into a byte.
    std::uint8_t facts(int table, Square square) const {
        return reinterpret_cast<const std::uint8_t*>(&facts_[square % 8][table])[square / 8];
    }

    std::array<std::uint16_t, global_feature_count> global;
    VacantSquares vacant;

private:
    alignas(64) std::array<std::array<Bitboard, 8>, 8> facts_;
};

}  // namespace cathedral::network
