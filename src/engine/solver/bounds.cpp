#include "engine/solver/bounds.hpp"

#include <algorithm>

namespace cathedral::solver {

namespace {

// The fewest points that the player is known to be left with, after packing the home and this room.
int points_left(const Endgame& game, Colour colour, Bitboard room, Packer& packer) {
    int least = points_left_by_home(game, colour);
    if (room == 0 || game.side(colour).is_out) return least;
    for (const PieceSet set : game.side(colour).leftovers) {
        if ((set & Leftovers::unreachable) != 0) continue;
        while (packer.packs(colour, room, set, least - 1, game.rules().scoring)) --least;
    }
    return least;
}

// Every square outside the home that the player's supply might ever cover.
Bitboard widest_front(const Endgame& game, Colour colour) {
    const Side& own = game.side(colour);
    const Side& rival = game.side(opponent(colour));
    const Bitboard won_back = game.is_self_contained() ? own.loose & edge_squares : own.loose;
    const Bitboard cathedral =
        game.cathedral_prey(colour) | (game.is_self_contained() ? 0 : game.cathedral_prey(opponent(colour)));
    return game.front(colour) | rival.loose | rival.pockets | cathedral | won_back;
}

bool might_end_within(const Endgame& game, Colour colour, Bitboard room, int points, Packer& packer) {
    const Side& own = game.side(colour);
    if (own.is_out) return game.points(own.supply.key()) <= points;
    return std::any_of(own.leftovers.begin(), own.leftovers.end(), [&](PieceSet set) {
        return packer.packs(colour, room, set & every_piece, points, game.rules().scoring);
    });
}

}  // namespace

int points_left_by_home(const Endgame& game, Colour colour, PieceSet placed) {
    const Side& own = game.side(colour);
    int least = game.points(without(own.supply.key(), placed));
    if (own.is_out) return least;
    for (const PieceSet set : own.leftovers)
        if ((set & Leftovers::unreachable) == 0) least = std::min(least, game.points(without(set, placed)));
    return least;
}

bool is_sure_of(const Endgame& game, Colour colour, int margin, Packer& packer) {
    const Colour other = opponent(colour);
    const Side& own = game.side(colour);
    const Side& rival = game.side(other);
    // The rival can do no worse than this by the reckoning below, so most questions end here.
    if (game.points(rival.supply.key()) < margin) return false;

    Bitboard rival_room = widest_front(game, other);
    Bitboard sure_room = 0;
    bool undisturbed = rival.is_out;
    if (!rival.is_out && (!rival.supply.has(Kind::tavern) || game.front(other) == 0)) {
        const KindSet kinds = rival.supply.kinds() | kinds_in(game.loose_pieces(other));
        const Bitboard exposed = reach_of(other, kinds, rival_room).squares;
        sure_room = game.open() & own.guarded & ~exposed;
        undisturbed = game.is_self_contained() && (exposed & (game.front(other) | rival.loose)) == 0;
    }
    int most_points = 0;
    if (undisturbed) {
        rival_room = 0;
        most_points = points_left(game, colour, game.front(colour), packer);
    } else {
        most_points = points_left(game, colour, sure_room, packer);
        if (own.loose != 0)
            most_points +=
                game.rules().scoring == Scoring::squares ? count(own.loose) : game.points(game.loose_pieces(colour));
    }
    return !might_end_within(game, other, rival_room, margin + most_points - 1, packer);
}

}  // namespace cathedral::solver
