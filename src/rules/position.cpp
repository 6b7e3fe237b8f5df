#include "rules/position.hpp"

#include <algorithm>
#include <cassert>

namespace cathedral {

Position::Position(const Rules& rules, Colour first_mover) : rules_(rules), mover_(first_mover) {
    if (rules.cathedral_start == CathedralStart::centre) {
        cathedral_ = central_cathedral;
        anchors_ = lowest_bit(cathedral_);
    } else if (rules.cathedral_start == CathedralStart::placed) {
        mover_ = opponent(first_mover);
        cathedral_due_ = true;
    }
}

std::vector<Piece> Position::pieces() const {
    std::vector<Piece> found;
    for (const Colour colour : both_colours)
        for (const Move move : standing(colour)) found.push_back({move, colour});
    if (const auto move = Move::covering(cathedral_)) found.push_back({*move, std::nullopt});
    std::sort(found.begin(), found.end(),
              [](const Piece& a, const Piece& b) { return a.move.anchor() < b.move.anchor(); });
    return found;
}

std::optional<Piece> Position::piece_at(Square square) const {
    for (const Piece& piece : pieces())
        if (contains(piece.move.squares(), square)) return piece;
    return std::nullopt;
}

bool Position::is_legal(Move move) const {
    return (playable_kinds() & kind_bit(move.kind())) != 0 && move.shape().owned_by[mover_] &&
           contains(anchors_within(move.shape(), room(mover_)), move.anchor());
}

bool Position::is_settled() const {
    if (cathedral_due_) return false;
    return std::none_of(both_colours.begin(), both_colours.end(), [&](Colour colour) {
        if (!can_build(colour)) return false;
        return any_placement(colour, supply_[colour].kinds(), open_ground()) ||
               (judge_city(city_for(colour), rules_).territory & ~territory_[colour]) != 0;
    });
}

Claims Position::claims_of_whole_city(Bitboard built, Bitboard newly_spared) const {
    if (cathedral_due_ || !is_judged(mover_)) return {};
    City city = city_for(mover_, built);
    city.spared |= newly_spared;
    if (rules_.judges_areas_alone()) return judge_areas_around(all_squares & ~city.own, city, rules_);
    return judge_city(city, rules_);
}

void Position::play(Move move) {
    assert(is_legal(move));
    if (!cathedral_due_) {
        build(move, claims_of(move));
        return;
    }
    cathedral_ = move.squares();
    anchors_ |= bit(move.anchor());
    cathedral_due_ = false;
    if (rules_.cathedral_start == CathedralStart::placed) mover_ = opponent(mover_);
}

void Position::play(const Turn& turn) {
    if (turn.spared == 0) {
        play(turn.move);
        return;
    }
    assert(is_legal(turn.move) && rules_.captures == Captures::declared);
    assert((turn.spared & ~claims_of(turn.move).captured) == 0);
    const Claims claims = claims_of_whole_city(turn.move.squares(), turn.spared);
    spared_ |= turn.spared;
    build(turn.move, claims);
}

void Position::put(Colour colour, Move move) {
    standing_[colour][buildings_per_player - supply_[colour].pieces()] = move;
    supply_[colour].take(move.kind());
    buildings_[colour] |= move.squares();
    anchors_ |= bit(move.anchor());
    has_built_[colour] = true;
}

void Position::build(Move move, const Claims& claims) {
    // Under city-wall=open a building can cut an area off from the edge without splitting it.
    needs_whole_judgement_[mover_] =
        !is_judged(mover_) || !rules_.judges_areas_alone() || rules_.city_wall == CityWall::open;
    const bool goes_on = head_start_left(mover_) > 0;
    put(mover_, move);
    if (goes_on && can_build(mover_)) [[unlikely]] {
        assert(claims.territory == 0 && claims.captured == 0);
        has_built_[mover_] = false;
        return;
    }
    territory_[mover_] = (territory_[mover_] | claims.territory) & ~buildings_[mover_];
    territory_[opponent(mover_)] &= ~claims.territory;
    if (claims.captured != 0) remove_captured(claims.captured);
    assert((territory_[dark] & territory_[light]) == 0 && ((territory_[dark] | territory_[light]) & occupied()) == 0);
    assert(count(buildings_[mover_]) + supply_[mover_].squares() == squares_per_player);
    pass_turn();
}

void Position::remove_captured(Bitboard captured) {
    const Colour victim = opponent(mover_);
    auto& standing = standing_[victim];
    for (int i = buildings_per_player - supply_[victim].pieces() - 1; i >= 0; --i) {
        if (!contains(captured, standing[i].anchor())) continue;
        supply_[victim].give_back(standing[i].kind());
        standing[i] = standing[buildings_per_player - supply_[victim].pieces()];
    }
    buildings_[victim] &= ~captured;
    cathedral_ &= ~captured;
    anchors_ &= ~captured;
    // Losing the cathedral can leave a building alone in one of the victim's areas.
    needs_whole_judgement_[victim] = true;
}

void Position::pass_turn() {
    for (const Colour next : {opponent(mover_), mover_}) {
        if (can_build(next)) {
            mover_ = next;
            cathedral_due_ = awaits_cathedral();
            return;
        }
        is_out_[next] = rules_.blocked == Blocked::out;
    }
    over_ = true;
}

bool Position::awaits_cathedral() const {
    if (has_built_[mover_] || cathedral_ != 0) return false;
    return rules_.cathedral_start == (has_built_[opponent(mover_)] ? CathedralStart::delayed : CathedralStart::placed);
}

bool operator==(const Position& a, const Position& b) {
    return a.rules_ == b.rules_ && a.to_move() == b.to_move() && a.territory_ == b.territory_ &&
           a.spared_ == b.spared_ && a.has_built_ == b.has_built_ && a.is_out_ == b.is_out_ && a.pieces() == b.pieces();
}

}  // namespace cathedral
