#include "prover/relaxed_game.hpp"

#include <algorithm>
#include <cassert>

namespace cathedral::prover {

bool RelaxedGame::covers(const Position& position) {
    return covers(position.rules()) && position.has_built(dark) && position.has_built(light) &&
           !position.cathedral_due() && !position.is_over() && !position.is_out(dark) && !position.is_out(light);
}

RelaxedGame::RelaxedGame(const Position& position, Colour winner, int target)
    : walls_(position.buildings(winner)),
      loose_(walls_),
      wall_anchors_(position.anchors() & walls_),
      pockets_(position.territory(winner)),
      open_(position.open_ground()),
      stones_(position.buildings(opponent(winner))),
      hard_(position.spared() & ~walls_),
      foreign_anchors_(position.anchors() & ~walls_),
      cathedral_(position.cathedral()),
      loser_room_(position.room(opponent(winner))),
      loser_land_(position.territory(opponent(winner))),
      rules_(position.rules()),
      supply_(position.supply(winner)),
      target_(target),
      winner_(winner),
      has_waiting_claim_(position.needs_whole_judgement(winner)) {
    assert(covers(position));
    for (Bitboard rest = walls_; rest != 0;) {
        const Bitboard cluster = flood(lowest_bit(rest), loose_ | pockets_);
        rest &= ~cluster;
        if (more_than_one(cluster & wall_anchors_)) secure(cluster);
    }
    const Colour loser = opponent(winner);
    loser_kinds_ = position.supply(loser).kinds();
    loser_taverns_ = position.supply(loser).copies(Kind::tavern);
    for (const Move move : position.standing(loser)) {
        const Bitboard squares = move.squares();
        const bool firm = (flood(squares, stones_ | loser_land_) & stones_) != squares;
        if (firm || (grow(squares) & cathedral_) != 0) hard_ |= squares;
        if (firm || (squares & ~edge_squares) != 0) fixed_ |= squares;
        if (firm) continue;
        loser_kinds_ |= kind_bit(move.kind());
        loser_taverns_ += move.kind() == Kind::tavern ? 1 : 0;
    }
    open_ &= flood(walls_, all_squares & ~(stones_ | loser_land_));
}

Claims RelaxedGame::claims_of(Bitboard built) const {
    if (!has_waiting_claim_ && !may_split_area(built, walls_)) return {};
    const City city{walls_ | built, stones_, cathedral_, foreign_anchors_, hard_};
    const Bitboard seeds = has_waiting_claim_ ? all_squares : grow(built);
    return judge_areas_around(seeds & ~(city.own | home_ | pockets_), city, rules_);
}

void RelaxedGame::build(Move move, const Claims& claims) {
    const Bitboard built = move.squares();
    has_waiting_claim_ = false;
    supply_.take(move.kind());
    walls_ |= built;
    loose_ |= built;
    wall_anchors_ |= bit(move.anchor());
    pockets_ = (pockets_ | claims.territory) & ~(built | home_);
    const Bitboard kept = ~(built | claims.territory);
    for (Bitboard* set :
         {&open_, &stones_, &shadows_, &foreign_anchors_, &cathedral_, &loser_room_, &loser_land_, &fixed_})
        *set &= kept;
    const Bitboard cluster = flood(built, loose_ | pockets_);
    if (more_than_one(cluster & wall_anchors_) || (grow(cluster) & (walls_ | home_) & ~loose_) != 0) secure(cluster);
}

RelaxedGame RelaxedGame::after(Move move) const {
    RelaxedGame next = *this;
    next.build(move, claims_of(move.squares()));
    return next;
}

void RelaxedGame::secure(Bitboard cluster) {
    home_ |= cluster & pockets_;
    pockets_ &= ~cluster;
    loose_ &= ~cluster;
}

void RelaxedGame::cast_shadow(Bitboard squares) {
    if (squares == 0) return;
    if ((grow(squares) & (stones_ | cathedral_)) != 0)
        hard_ |= squares;
    else
        foreign_anchors_ |= lowest_bit(squares);
    stones_ |= squares;
    shadows_ |= squares;
    open_ &= flood(walls_, all_squares & ~(stones_ | loser_land_));
}

int RelaxedGame::spare_points() const {
    const Bitboard held = (walls_ & ~loose_) | home_;
    const Bitboard rest = all_squares & ~(held | fixed_ | ((grow(held) & cathedral_) != 0 ? cathedral_ : 0));
    const Bitboard joined = joined_in(rest);
    const int covered = count(fixed_ | joined) + std::min(count(rest & ~joined), loser_taverns_);
    return squares_per_player - covered - target_ - count(loose_);
}

bool RelaxedGame::is_won(solver::Packer& packer) const {
    const int spare = std::max(spare_points(), -target_ - count(loose_));
    return spare >= 0 && walls_ != loose_ && packer.packs(winner_, home_, supply_.key(), spare, Scoring::squares);
}

std::optional<Move> RelaxedGame::first_to_win(std::span<const Move> moves, solver::Packer& packer) const {
    for (const Move move : moves)
        if (allows(move) && after(move).is_won(packer)) return move;
    return std::nullopt;
}

Bitboard RelaxedGame::path(Bitboard from, Bitboard goal) const {
    const Bitboard wider = grow(from) & ~(stones_ | loser_land_);
    if ((wider & goal) != 0) return lowest_bit(wider & goal);
    if (wider == from) return all_squares;
    const Bitboard rest = path(wider, goal);
    return rest == all_squares ? rest : rest | lowest_bit(grow(rest) & wider);
}

Bitboard RelaxedGame::lifelines() const {
    Bitboard lines = 0;
    for (Bitboard rest = loose_; rest != 0;) {
        const Bitboard piece = flood(lowest_bit(rest), loose_ | pockets_);
        rest &= ~piece;
        lines |= path(piece, (walls_ | cathedral_) & ~piece);
    }
    return lines;
}

Zone RelaxedGame::zone_of(Move move, const Claims& claims, Zone rest) const {
    const Bitboard built = move.squares();
    rest.clear |= built | lifelines() | ((built & pockets_) != 0 ? 0 : path(built, walls_));
    for (Bitboard land = claims.territory; land != 0;) {
        const Bitboard area = flood(lowest_bit(land), land);
        land &= ~area;
        ((area & claims.captured & ~shadows_) != 0 ? rest.clear : rest.lenient) |= area;
    }
    rest.clear &= loser_room_;
    rest.lenient &= loser_room_ & ~rest.clear;
    return rest;
}

bool RelaxedGame::respects(const Zone& zone) const {
    const Bitboard inside = shadows_ & zone.lenient;
    return (shadows_ & zone.clear) == 0 && (inside & hard_) == 0 && !more_than_one(inside & foreign_anchors_);
}

solver::Key RelaxedGame::key() const {
    solver::Key key;
    const auto details = static_cast<std::uint64_t>(target_ + 128) << 33 | std::uint64_t{has_waiting_claim_} << 32 |
                         loser_kinds_ << 20 | supply_.key() << 4 | static_cast<unsigned>(loser_taverns_) << 2 |
                         static_cast<unsigned>(rules_.city_wall) << 1 | winner_;
    key.add_word(details);
    for (const Bitboard set : {walls_, loose_, home_ | pockets_ | loser_land_, loser_room_, stones_ & ~shadows_,
                               (hard_ & ~shadows_), fixed_})
        key.add_squares(set);
    return key;
}

}  // namespace cathedral::prover
