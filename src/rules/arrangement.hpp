// Pieces as they lie on a real table, and the position that follows from them.
#pragma once

#include <optional>
#include <vector>

#include "rules/position.hpp"

namespace cathedral {

enum class Flaw : std::uint8_t {
    cathedral_unwanted,        // cathedral-start=none
    cathedral_off_centre,      // cathedral-start=centre
    cathedral_early,           // cathedral-start=delayed, and nobody has built
    cathedral_missing,         // nobody can have captured it yet
    cathedral_not_capturable,  // it is missing under cathedral-role=wall
    stands_captured,           // a piece is alone in an area that has been judged
    wrong_mover,               // the other player has nothing on the board, so can't have just moved
};

// Why no round can have come to this.
struct Objection {
    Flaw flaw = Flaw::stands_captured;
    std::optional<Piece> piece;  // the one that can't be there
    Colour colour = dark;        // who has captured it, or whose turn it must be
};

struct Capture {
    Piece piece;
    Colour by = dark;
};

struct Arranged {
    // With an objection this is only for looking at, and its rules may let the cathedral stand anywhere.
    Position position;
    std::optional<Objection> objection;

    // The pieces that stand captured, and the position once they are taken off and their areas claimed.
    std::vector<Capture> captures;
    Position after_captures = position;
};

// Works out the territory, the pieces left standing under captures=declared, and who really moves: a mover with no
// move is skipped. It assumes the shortest history, in which a player's only building was their first turn,
// and a head start that can still be going on is.
// Throws InputError for pieces that overlap, or that the box doesn't hold.
Arranged arrange(const Rules& rules, const std::vector<Piece>& pieces, Colour mover);

}  // namespace cathedral
