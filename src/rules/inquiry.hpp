// Why open ground is still open, and which pieces are in danger: the facts behind "Why?" and the coach.
#pragma once

#include <optional>
#include <vector>

#include "rules/position.hpp"

namespace cathedral {

// Two squares of one area that meet only at a corner, between two buildings of the judged player.
struct Corner {
    Square inside = 0;
    Square outside = 0;

    friend constexpr bool operator==(Corner, Corner) = default;
};

enum class Opening : std::uint8_t {
    verdict,    // no near miss: the area's verdict says it all
    pending,    // it is enclosed, and falls to the player's next building
    corner,     // it would be enclosed if corners counted
    cathedral,  // it would be enclosed if the cathedral bounded areas
    gap,        // it would be enclosed if a few more squares were built on
};

inline constexpr int widest_gap = 3;

// Ground of more squares than this is not "nearly enclosed": it is just the rest of the city.
inline constexpr int largest_pocket = 40;

// Why a square of open ground is not one player's.
struct Obstacle {
    Colour colour = dark;
    Opening opening = Opening::verdict;
    Area area;                      // that player's area which holds the square
    Bitboard pocket = 0;            // what is nearly enclosed; the whole area when there is no near miss
    std::vector<Corner> corners;    // for Opening::corner
    Bitboard gap = 0;               // for Opening::gap
    std::vector<Piece> protectors;  // the two nearest foreign pieces, where the verdict is two_foreign
};

// The square must not be under a building of that player, nor under a cathedral that bounds areas.
Area area_holding(Square square, const City& city, const Rules& rules);

// The two foreign pieces of the area that lie nearest to the square, or as many as it has.
std::vector<Piece> nearest_foreign(const Position& position, const Area& area, Square square);

// The square must be vacant.
Obstacle obstacle_to(const Position& position, Colour colour, Square square);

struct Threat {
    Piece piece;
    Colour by = dark;
    Move move;  // one of the moves that capture it
};

// What each player could capture with one building, whoever is to move.
std::vector<Threat> threats_in(const Position& position);

}  // namespace cathedral
