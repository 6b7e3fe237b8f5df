#include "solver/ordering.hpp"

#include "solver/bounds.hpp"

namespace cathedral::solver {

namespace {

// A softmax fit to the moves that gave the shortest proofs in some 2,000 positions from the solver's own trees.
// History, killer moves and counts of the placements that a move denies the rival saved no nodes beyond these.
constexpr int per_square_built = 164;
constexpr int per_point_gained = 110;  // that packing the home wouldn't gain anyway
constexpr int any_gain = 78;
constexpr int gain_with_one_place = 48;  // for each point, shared among the places where the kind fits
constexpr int second_copy = 49;
constexpr int per_square_claimed = 119;
constexpr int per_joined_square_claimed = 97;
constexpr int per_square_captured = 257;
constexpr int per_square_rescued = 105;
constexpr int left_loose = -288;
constexpr int per_square_left_loose = -42;
constexpr int per_square_beside_prey = 40;
constexpr int per_open_neighbour = 84;
constexpr int per_square_at_risk = 16;
constexpr int per_square_within_grasp = -13;
constexpr int lone_square = -113;

// The squares of the set that share a side with another of it.
constexpr Bitboard joined_squares(Bitboard set) {
    return set & (set << 1 | set >> 1 | set << row_stride | set >> row_stride);
}

}  // namespace

MoveRanker::MoveRanker(const Endgame& game)
    : game_(game),
      own_(game.side(game.mover())),
      rival_(game.side(opponent(game.mover()))),
      lone_squares_(game.open() & ~joined_squares(game.open())),
      beside_prey_(grow(rival_.loose)) {
    const Colour mover = game.mover();
    std::array<int, kind_count> places{};
    for_each_shape(mover, own_.supply.kinds(), game.front(mover),
                   [&](int shape, Bitboard anchors) { places[index_of(shapes[shape].kind)] += count(anchors); });
    const PieceSet sure = sure_taverns(game, mover);
    const int left = points_left_by_home(game, mover, sure);
    for (const Kind kind : building_kinds) {
        if (places[index_of(kind)] == 0) continue;
        const int gain = left == 0 ? 0 : left - points_left_by_home(game, mover, with(sure, kind));
        kind_ranks_[index_of(kind)] = per_square_built * size_of(kind) + per_point_gained * gain +
                                      (gain > 0 ? any_gain : 0) + gain_with_one_place * gain / places[index_of(kind)] +
                                      (own_.supply.copies(kind) == 2 ? second_copy : 0);
    }
}

int MoveRanker::rank(Move move, const Claims& claims) const {
    const Bitboard built = move.squares();
    const Bitboard taken = built | claims.territory;
    int rank = kind_ranks_[index_of(move.kind())];
    if ((built & lone_squares_) != 0) rank += lone_square;
    rank += per_open_neighbour * count(grow_by_sides(built) & game_.open() & ~taken);
    rank +=
        per_square_at_risk * count(built & ~own_.guarded) + per_square_within_grasp * count(built & ~rival_.guarded);
    if (beside_prey_ != 0) rank += per_square_beside_prey * count(built & beside_prey_);
    if (claims.territory != 0) rank += rank_claims(claims);
    if (const Bitboard touched = own_.loose == 0 ? 0 : grow(taken) & own_.loose; touched != 0)
        return rank + per_square_rescued * count(flood_by_sides(touched, own_.loose));
    return (taken & own_.guarded) != 0 ? rank : rank + left_loose + per_square_left_loose * move.size();
}

int MoveRanker::rank_claims(const Claims& claims) const {
    const Bitboard land = claims.territory & game_.open();
    return per_square_claimed * count(land) + per_joined_square_claimed * count(joined_squares(land)) +
           per_square_captured * count(claims.captured & rival_.loose);
}

}  // namespace cathedral::solver
