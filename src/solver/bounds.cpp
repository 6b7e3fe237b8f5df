#include "solver/bounds.hpp"

#include <algorithm>

#include "solver/enclosure.hpp"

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

// Whether the player might be left with at most so many points, by packing the home and this room.
bool might_end_within(const Endgame& game, Colour colour, Bitboard room, int points, Packer& packer,
                      PieceSet placed = 0) {
    const Side& own = game.side(colour);
    if (own.is_out) return game.points(own.supply.key()) <= points;
    return std::any_of(own.leftovers.begin(), own.leftovers.end(), [&](PieceSet set) {
        return packer.packs(colour, room, without(set, placed), points, game.rules().scoring);
    });
}

// The same, if the player must also wall in some loose piece.
bool might_capture_and_end_within(const Endgame& game, Colour colour, int points, Packer& packer) {
    const Bitboard room = widest_front(game, colour);
    if (!might_end_within(game, colour, room, points, packer)) return false;
    if (!game.is_self_contained()) return true;
    const PieceSet pieces = with_all(game.side(colour).supply.key(), game.loose_pieces(colour));
    const auto leaves_room = [&](Bitboard wall, PieceSet used) {
        return might_end_within(game, colour, room & ~wall, points, packer, used);
    };
    for (Bitboard rest = game.side(opponent(colour)).loose | game.cathedral_prey(colour); rest != 0;) {
        const Bitboard prey = game.first_piece_in(rest);
        rest &= ~prey;
        if (EnclosureSearch(game, colour, prey).might_enclose(pieces, leaves_room)) return true;
    }
    return false;
}

// Whether the home holds the whole supply, and the loose buildings too if they come back.
bool home_holds_everything(const Endgame& game, Colour colour, Packer& packer) {
    const Side& own = game.side(colour);
    return own.leftovers.covers(0) &&
           packer.packs(colour, own.home, with_all(own.supply.key(), game.loose_pieces(colour)), 0, Scoring::squares);
}

// The most points that captures can add to what the player is left with.
int points_at_risk(const Endgame& game, Colour colour, Packer& packer) {
    if (game.side(colour).loose == 0) return 0;
    if (game.rules().blocked == Blocked::resumes && home_holds_everything(game, colour, packer)) return 0;
    return game.points(game.loose_pieces(colour));
}

// What the rival can't deny a player on the front.
struct Refuge {
    Bitboard squares = 0;  // the rival can neither claim these nor build on them
    PieceSet taverns = 0;  // so many are sure of a square
};

Refuge refuge_of(const Endgame& game, Colour colour) {
    const Colour other = opponent(colour);
    const Bitboard unclaimable = game.open() & game.side(colour).guarded;
    if (unclaimable == 0) return {};
    const PieceSet pieces = with_all(game.side(other).supply.key(), game.loose_pieces(other));
    const Reach reach = reach_of(other, kinds_in(pieces & ~both_taverns), widest_front(game, other));
    const int spoiled = std::min(count(unclaimable & reach.squares), squares_in(pieces & every_copy(reach.kinds)));
    const int sites = count(unclaimable) - spoiled - squares_in(pieces & both_taverns);
    const PieceSet taverns = sites >= 2 ? both_taverns : (sites == 1 ? kind_bit(Kind::tavern) : 0);
    return {(pieces & both_taverns) != 0 ? 0 : unclaimable & ~reach.squares, taverns};
}

// The most points that the player can be left with, whatever the rival does, if nothing is captured.
int points_left_at_worst(const Endgame& game, Colour colour, Packer& packer) {
    const Side& own = game.side(colour);
    if (own.is_out || own.leftovers.covers(0)) return points_left_by_home(game, colour);
    if (!game.side(opponent(colour)).supply.has(Kind::tavern)) {
        const Refuge refuge = refuge_of(game, colour);
        const int by_taverns = points_left_by_home(game, colour, refuge.taverns);
        return std::min(by_taverns, points_left(game, colour, refuge.squares, packer));
    }
    return points_left_by_home(game, colour, sure_taverns(game, colour));
}

bool is_sure_of(const Endgame& game, Colour colour, int margin, Packer& packer) {
    const Colour other = opponent(colour);
    const Side& own = game.side(colour);
    const Side& rival = game.side(other);
    const int rival_points = points_left_by_home(game, other);
    if (rival_points < margin) return false;

    const bool rival_is_done = rival.is_out || (game.is_self_contained() && rival.loose == 0 &&
                                                !any_placement(other, rival.supply.kinds(), game.front(other)));
    if (rival_is_done)
        return !might_end_within(game, other, 0, margin + points_left(game, colour, game.front(colour), packer) - 1,
                                 packer);

    const int rival_limit = margin + points_left_at_worst(game, colour, packer) - 1;
    if (rival_points <= rival_limit) return false;
    if (game.is_self_contained()) {
        if (might_end_within(game, other, game.front(other) | (rival.loose & edge_squares), rival_limit, packer))
            return false;
        if ((own.loose | game.cathedral_prey(other)) == 0) return true;
    }
    return !might_capture_and_end_within(game, other, rival_limit + points_at_risk(game, colour, packer), packer);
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

PieceSet sure_taverns(const Endgame& game, Colour colour) {
    return game.side(colour).supply.has(Kind::tavern) ? refuge_of(game, colour).taverns : 0;
}

std::optional<Move> planned_home_move(const Endgame& game, Packer& packer) {
    const Colour mover = game.mover();
    const Side& own = game.side(mover);
    const int least = points_left_by_home(game, mover);
    PieceSet plan = 0;
    for (const PieceSet set : own.leftovers)
        if ((set & Leftovers::unreachable) == 0 && game.points(set) == least) plan = without(own.supply.key(), set);
    if (plan == 0) return std::nullopt;
    const Kind kind = largest_in(plan);
    if (home_holds_everything(game, mover, packer)) plan = with_all(plan, game.loose_pieces(mover));
    std::optional<Move> move;
    any_placement_of(mover, kind, own.home, [&](Bitboard built) {
        if (packer.packs(mover, own.home & ~built, without(plan, kind_bit(kind)), 0, Scoring::squares))
            move = Move::covering(built);
        return move.has_value();
    });
    return move;
}

std::optional<Proof> prove_by_packing(const Endgame& game, int target, Packer& packer) {
    const Colour mover = game.mover();
    if (is_sure_of(game, opponent(mover), 1 - target, packer)) return Proof{false, 0};
    if (is_sure_of(game, mover, target, packer)) return Proof{true, 0};
    return std::nullopt;
}

}  // namespace cathedral::solver
