// Turning a Position into a Setup and back, and the checks on the way in.
#include <string>

#include "base/input_error.hpp"
#include "rules/position.hpp"
#include "rules/square_names.hpp"

namespace cathedral {

namespace {

std::string name(Colour colour) { return std::string(name_of(colour)); }

std::string first_name(Bitboard squares) { return square_name(lowest(squares)); }

}  // namespace

Position::Position(const Rules& rules, const Setup& setup)
    : territory_(setup.territory),
      rules_(rules),
      mover_(setup.to_move.value_or(dark)),
      over_(!setup.to_move),
      has_built_(setup.has_built),
      is_out_(setup.is_out) {
    for (const Piece& piece : setup.pieces) {
        add_checked(piece);
        if ((piece.move.squares() & setup.spared) != 0) spared_ |= piece.move.squares();
    }
    if (const Bitboard stray = setup.spared & ~spared_; stray != 0)
        throw InputError("no piece stands on " + first_name(stray) + " to be spared");
    if (spared_ != 0 && rules.captures != Captures::declared)
        throw InputError("the piece on " + first_name(spared_) + " is spared, which needs captures=declared");
    if (cathedral_ == 0 && rules.cathedral_start == CathedralStart::centre &&
        (rules.cathedral_role == CathedralRole::wall || !(has_built_[dark] || has_built_[light])))
        throw InputError("the cathedral is missing, and under these rules it can't have been captured");
    if (over_ && rules.blocked == Blocked::out) {
        is_out_ = {setup.is_out[dark] || !can_build(dark), setup.is_out[light] || !can_build(light)};
    }
    cathedral_due_ = !over_ && awaits_cathedral();
    check_territory();
    check_turn();
}

Setup Position::setup() const { return {pieces(), territory_, spared_, to_move(), has_built_, is_out_}; }

void Position::add_checked(const Piece& piece) {
    const Move move = piece.move;
    const std::string kind(name_of(move.kind()));
    if (!contains(anchors_within(move.shape(), all_squares), move.anchor()))
        throw InputError("a " + kind + " is off the board");
    const std::string what = "the " + kind + " on " + square_name(move.anchor());
    if (const Bitboard overlap = move.squares() & occupied(); overlap != 0)
        throw InputError("two pieces stand on " + first_name(overlap));
    if ((move.kind() == Kind::cathedral) == piece.owner.has_value())
        throw InputError(what + (piece.owner ? " can't have an owner" : " has no owner"));
    if (!piece.owner) {
        if (cathedral_ != 0) throw InputError(what + " is a second one");
        if (rules_.cathedral_start == CathedralStart::none)
            throw InputError(what + " can't be there under cathedral-start=none");
        cathedral_ = move.squares();
        anchors_ |= bit(move.anchor());
        return;
    }
    if (!move.shape().owned_by[*piece.owner])
        throw InputError(what + " is the mirror image of " + name(*piece.owner) + "'s");
    if (!supply_[*piece.owner].has(move.kind()))
        throw InputError(what + " is one more than " + name(*piece.owner) + " has");
    put(*piece.owner, move);
}

void Position::check_territory() const {
    for (const Colour colour : both_colours) {
        const Bitboard land = territory_[colour];
        if (land == 0) continue;
        const std::string whose = name(colour) + "'s territory";
        if (const Bitboard taken = land & ~room(colour); taken != 0)
            throw InputError(whose + " on " + first_name(taken) + " is not vacant, or is claimed twice");
        const Bitboard walls = buildings_[colour] | (rules_.cathedral_bounds_areas() ? cathedral_ : 0);
        if (const Bitboard gap = grow(land) & ~(land | walls); gap != 0)
            throw InputError(whose + " is not enclosed: it leaks through " + first_name(gap));
        if (buildings_[colour] == 0) throw InputError(whose + " on " + first_name(land) + " touches no building");
        // A cathedral that bounded its area may have stood on the edge when it was captured.
        const bool cleared_edge = rules_.cathedral_role == CathedralRole::both && cathedral_ == 0;
        if (rules_.city_wall == CityWall::open && !cleared_edge && (land & edge_squares) != 0)
            throw InputError(whose + " reaches the edge on " + first_name(land & edge_squares) +
                             ", which city-wall=open forbids");
    }
}

void Position::check_turn() const {
    for (const Colour colour : both_colours) {
        if (is_out_[colour] && rules_.blocked != Blocked::out)
            throw InputError(name(colour) + " is out of the round, which needs blocked=out");
        if (is_out_[colour] && cathedral_due_)
            throw InputError(name(colour) + " can't be out before the cathedral is placed");
        const Colour other = opponent(colour);
        if (rules_.cathedral_start == CathedralStart::delayed && has_built_[other] && !has_built_[colour] &&
            (to_move() != colour || supply_[other].pieces() < buildings_per_player - 1))
            throw InputError(name(colour) + " places the cathedral and builds straight after " + name(other) +
                             "'s first building");
        if (over_ && can_build(colour)) throw InputError("the round is not over: " + name(colour) + " can still build");
    }
    if (over_) return;
    if (!can_build(mover_) || legal_move_count() == 0) throw InputError(name(mover_) + " is to move, but has no move");
}

}  // namespace cathedral
