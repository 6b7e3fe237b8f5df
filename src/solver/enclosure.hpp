// Whether a player has the buildings to wall in a loose piece, if nobody interferes.
#pragma once

#include "solver/endgame.hpp"

namespace cathedral::solver {

class EnclosureSearch {
public:
    EnclosureSearch(const Endgame& game, Colour captor, Bitboard prey) : game_(game), captor_(captor), prey_(prey) {}

    // False only if every wall of these pieces round the prey holds one for which accepts(squares, pieces used) is
    // false. `accepts` is also asked about unfinished walls, and must not refuse one that it would accept finished.
    template <class Accepts>
    bool might_enclose(PieceSet pieces, Accepts&& accepts) {
        return extend(pieces, 0, 0, accepts);
    }

private:
    // A wall cuts every lifeline of the prey, so it is enough to try the placements that cut one.
    template <class Accepts>
    bool extend(PieceSet pieces, PieceSet used, Bitboard wall, Accepts& accepts) {
        if (--tries_left_ < 0) return true;
        if (wall != 0 && !accepts(wall, used)) return false;
        const Bitboard line = game_.lifeline(opponent(captor_), prey_, wall);
        if (line == all_squares) return true;
        const Bitboard room = game_.open() & ~wall;
        for (KindSet kinds = kinds_in(pieces); kinds != 0;) {
            const auto kind = static_cast<Kind>(31 - std::countl_zero(kinds));
            kinds &= ~kind_bit(kind);
            const auto finishes = [&](Bitboard built) {
                return (built & line) != 0 &&
                       extend(without(pieces, kind_bit(kind)), with(used, kind), wall | built, accepts);
            };
            if (any_placement_of(captor_, kind, room, finishes)) return true;
        }
        return false;
    }

    const Endgame& game_;
    Colour captor_;
    Bitboard prey_;
    int tries_left_ = 40;  // With more ways than this to start a wall, one nearly always works.
};

}  // namespace cathedral::solver
