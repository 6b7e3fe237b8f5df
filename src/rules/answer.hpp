// "Whose is this square, and why?", as facts for a front end to word and to mark.
#pragma once

#include <optional>
#include <vector>

#include "rules/arrangement.hpp"
#include "rules/inquiry.hpp"

namespace cathedral {

enum class Cause : std::uint8_t {
    // Open ground is not `colour`'s, because:
    not_walled_off,   // it is joined to the rest of the city, where `count` foreign pieces stand
    two_foreign,      // the two `pieces` share its area
    left_standing,    // its area's one foreign piece was spared
    on_edge,          // city-wall=open
    largest,          // largest-area=safe
    own_island,       // own-inside=blocks
    untouched,        // no building of theirs encloses it
    pending,          // it is enclosed with `count` foreign pieces, and their next building claims it
    no_move,          // the same, but they can't build
    corner,           // it leaks from the first of the `squares` to the second
    cathedral_leaks,  // the cathedral is no wall
    gap,              // it leaks through the `squares`

    // Territory is `colour`'s, because:
    enclosed,
    enclosed_by_wall,
    captured,  // the one of the `pieces`, which still lies on the table, stands alone in it

    // A piece:
    neutral,
    spared,
    threatened,  // `colour` captures it by building the one of the `pieces`
    safe,
    protected_by,  // the one of the `pieces`
};

struct Reason {
    Cause cause = Cause::safe;
    Colour colour = dark;
    int count = 0;
    std::vector<Square> squares;
    std::vector<Piece> pieces;
};

// The square is open ground if it has neither a piece nor an owner.
struct Answer {
    std::optional<Piece> piece;
    std::optional<Colour> owner;  // of its territory

    // Open ground has one for each player, first for the one who is nearer to enclosing it.
    std::vector<Reason> reasons;

    // What to mark, for the first reason.
    Bitboard ground = 0;
    Bitboard gap = 0;
    std::vector<Corner> corners;
    std::vector<Piece> pieces;
};

Answer answer_for(const Position& position, Square square);

// A piece that stands captured counts as taken off.
Answer answer_for(const Arranged& arranged, Square square);

}  // namespace cathedral
