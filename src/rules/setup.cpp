// Turning a Position into a Setup and back, and the checks on the way in.
#include <string>

#include "base/input_error.hpp"
#include "rules/position.hpp"
#include "rules/square_names.hpp"

namespace cathedral {

namespace {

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
    if (setup.in_head_start) resume_head_start(setup);
    if (const Bitboard stray = setup.spared & ~spared_; stray != 0)
        throw InputError("nothing-to-spare", "no piece stands on {square} to be spared",
                         {{"square", first_name(stray)}});
    if (spared_ != 0 && rules.captures != Captures::declared)
        throw InputError("spared-undeclared", "the piece on {square} is spared, which needs captures=declared",
                         {{"square", first_name(spared_)}});
    if (cathedral_ == 0 && rules.cathedral_start == CathedralStart::centre &&
        (rules.cathedral_role == CathedralRole::wall || !(has_built_[dark] || has_built_[light])))
        throw InputError("cathedral-lost",
                         "the cathedral is missing, and under these rules it can't have been captured");
    if (over_ && rules.blocked == Blocked::out) {
        is_out_ = {setup.is_out[dark] || !can_build(dark), setup.is_out[light] || !can_build(light)};
    }
    cathedral_due_ = !over_ && awaits_cathedral();
    check_territory();
    check_turn();
}

Setup Position::setup() const {
    return {pieces(), territory_, spared_, to_move(), has_built_, is_out_, in_head_start()};
}

void Position::resume_head_start(const Setup& setup) {
    has_built_[mover_] = false;
    if (over_ || setup.has_built[mover_] || buildings_[mover_] == 0 || head_start_left(mover_) < 0 ||
        territory_[mover_] != 0 || awaits_cathedral())
        throw InputError("head-start-misplaced",
                         "under these rules the player to move can't be in the middle of a head start here");
}

void Position::add_checked(const Piece& piece) {
    const Move move = piece.move;
    const std::string kind(name_of(move.kind()));
    if (!contains(anchors_within(move.shape(), all_squares), move.anchor()))
        throw InputError("piece-off-board", "a {kind} is off the board", {{"kind", kind}});
    const std::string square = square_name(move.anchor());
    if (const Bitboard overlap = move.squares() & occupied(); overlap != 0)
        throw InputError("pieces-overlap", "two pieces stand on {square}", {{"square", first_name(overlap)}});
    if (move.kind() == Kind::cathedral && piece.owner)
        throw InputError("cathedral-owned", "the cathedral on {square} can't have an owner", {{"square", square}});
    if (move.kind() != Kind::cathedral && !piece.owner)
        throw InputError("piece-unowned", "the {kind} on {square} has no owner", {{"kind", kind}, {"square", square}});
    if (!piece.owner) {
        if (cathedral_ != 0)
            throw InputError("second-cathedral", "the cathedral on {square} is a second one", {{"square", square}});
        if (rules_.cathedral_start == CathedralStart::none)
            throw InputError("cathedral-forbidden",
                             "the cathedral on {square} can't be there under cathedral-start=none",
                             {{"square", square}});
        cathedral_ = move.squares();
        anchors_ |= bit(move.anchor());
        return;
    }
    if (!move.shape().owned_by[*piece.owner])
        throw InputError("piece-mirrored", "the {kind} on {square} is the mirror image of {colour}'s",
                         {{"kind", kind}, {"square", square}, {"colour", name_of(*piece.owner)}});
    if (!supply_[*piece.owner].has(move.kind()))
        throw InputError("piece-too-many", "the {kind} on {square} is one more than {colour} has",
                         {{"kind", kind}, {"square", square}, {"colour", name_of(*piece.owner)}});
    put(*piece.owner, move);
}

void Position::check_territory() const {
    for (const Colour colour : both_colours) {
        const Bitboard land = territory_[colour];
        if (land == 0) continue;

        if (const Bitboard taken = land & ~room(colour); taken != 0)
            throw InputError("territory-taken", "{colour}'s territory on {square} is not vacant, or is claimed twice",
                             {{"colour", name_of(colour)}, {"square", first_name(taken)}});
        const Bitboard walls = buildings_[colour] | (rules_.cathedral_bounds_areas() ? cathedral_ : 0);
        if (const Bitboard gap = grow(land) & ~(land | walls); gap != 0)
            throw InputError("territory-leaks", "{colour}'s territory is not enclosed: it leaks through {square}",
                             {{"colour", name_of(colour)}, {"square", first_name(gap)}});
        if (buildings_[colour] == 0)
            throw InputError("territory-untouched", "{colour}'s territory on {square} touches no building",
                             {{"colour", name_of(colour)}, {"square", first_name(land)}});
        // A cathedral that bounded its area may have stood on the edge when it was captured.
        const bool cleared_edge = rules_.cathedral_role == CathedralRole::both && cathedral_ == 0;
        if (rules_.city_wall == CityWall::open && !cleared_edge && (land & edge_squares) != 0)
            throw InputError("territory-on-edge",
                             "{colour}'s territory reaches the edge on {square}, which city-wall=open forbids",
                             {{"colour", name_of(colour)}, {"square", first_name(land & edge_squares)}});
    }
}

void Position::check_turn() const {
    for (const Colour colour : both_colours) {
        if (is_out_[colour] && rules_.blocked != Blocked::out)
            throw InputError("out-forbidden", "{colour} is out of the round, which needs blocked=out",
                             {{"colour", name_of(colour)}});
        if (is_out_[colour] && cathedral_due_)
            throw InputError("out-too-early", "{colour} can't be out before the cathedral is placed",
                             {{"colour", name_of(colour)}});
        const Colour other = opponent(colour);
        if (rules_.cathedral_start == CathedralStart::delayed && has_built_[other] && !has_built_[colour] &&
            (to_move() != colour || std::ssize(standing(other)) > 1 + rules_.head_start.of(other)))
            throw InputError("cathedral-overdue",
                             "{colour} places the cathedral and builds straight after {opponent}'s first building",
                             {{"colour", name_of(colour)}, {"opponent", name_of(other)}});
        if (over_ && can_build(colour))
            throw InputError("round-not-over", "the round is not over: {colour} can still build",
                             {{"colour", name_of(colour)}});
    }
    if (over_) return;
    if (!can_build(mover_) || legal_move_count() == 0)
        throw InputError("mover-blocked", "{colour} is to move, but has no move", {{"colour", name_of(mover_)}});
}

}  // namespace cathedral
