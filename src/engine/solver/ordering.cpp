#include "engine/solver/ordering.hpp"

#include "engine/solver/bounds.hpp"

namespace cathedral::solver {

MoveRanker::MoveRanker(const Endgame& game) : game_(game) {
    const Colour mover = game.mover();
    const Colour other = opponent(mover);
    const int left = points_left_by_home(game, mover);
    for (KindSet kinds = game.side(mover).supply.kinds(); kinds != 0; kinds &= kinds - 1) {
        const Kind kind = largest_in(kinds);
        kind_ranks_[index_of(kind)] =
            40 * (left - points_left_by_home(game, mover, kind_bit(kind))) + 10 * size_of(kind);
    }
    KindSet wanted = 0;
    for (const PieceSet set : game.side(other).leftovers) wanted |= kinds_in(set);
    for (KindSet kinds = wanted & ~kind_bit(Kind::tavern); kinds != 0; kinds &= kinds - 1) {
        const Kind kind = largest_in(kinds);
        const Bitboard reach = reach_of(other, kind_bit(kind), game.open()).squares;
        if (reach == 0) continue;
        const int weight = 12 * size_of(kind) * size_of(kind) / count(reach);
        for_each_square(reach, [&](Square square) { square_ranks_[square] += weight; });
    }
}

int MoveRanker::rank(Move move, const Claims& claims) const {
    if (move.kind() == Kind::cathedral) return 0;
    int rank = kind_ranks_[index_of(move.kind())] + 40 * count(claims.territory) + 60 * count(claims.captured);
    for_each_square(move.squares() | claims.territory, [&](Square square) { rank += square_ranks_[square]; });
    if ((move.squares() & game_.side(game_.mover()).guarded) == 0) rank -= 20;
    return rank;
}

}  // namespace cathedral::solver
