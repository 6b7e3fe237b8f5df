#include "solver/endgame.hpp"

#include <cassert>

#include "solver/enclosure.hpp"

namespace cathedral::solver {

namespace {

// The same for homes whose regions have the same shapes, wherever they lie.
std::uint64_t key_of_regions(Bitboard land) {
    std::uint64_t sum = 0;
    while (land != 0) {
        const Bitboard region = flood_by_sides(lowest_bit(land), land);
        land &= ~region;
        Key key;
        key.add_squares(region >> lowest(region));
        sum += key.check;
    }
    return sum;
}

template <class Visit>
void for_each_loose_kind(Bitboard loose, Visit&& visit) {
    while (loose != 0) {
        const Bitboard piece = flood_by_sides(lowest_bit(loose), loose);
        loose &= ~piece;
        if (const auto move = Move::covering(piece)) visit(move->kind());
    }
}

bool has_waiting_claim(const Position& position, Colour colour) {
    if (!position.needs_whole_judgement(colour)) return false;
    return (judge_city(position.city_for(colour), position.rules()).territory & ~position.territory(colour)) != 0;
}

}  // namespace

Endgame::Endgame(const Position& position, Packer& packer)
    : open_(position.open_ground()),
      cathedral_(position.cathedral()),
      anchors_(position.anchors()),
      rules_(position.rules()),
      mover_(position.mover()),
      over_(position.is_over()) {
    assert(position.has_built(dark) && position.has_built(light));
    for (const Colour colour : both_colours) sort_buildings(position, colour);
    self_contained_ = rules_.judges_areas_alone() && is_anchored(position) && !has_waiting_claim(position, dark) &&
                      !has_waiting_claim(position, light);
    const bool cathedral_spared = (cathedral_ & position.spared()) != 0;
    if (!self_contained_ && (cathedral_spared || rules_.cathedral_role == CathedralRole::wall)) cathedral_ = 0;
    for (const Colour colour : both_colours) {
        Side& own = sides_[colour];
        if (!self_contained_) {
            // Capturing a cathedral that bounds this territory would join it to more.
            const Bitboard exposed = flood(grow(cathedral_prey(colour)) & own.home, own.home);
            own.home &= ~exposed;
            own.pockets |= exposed;
        }
        repack_home(colour, packer);
    }
    if (!self_contained_) return;
    const Bitboard cathedral = cathedral_;
    for (const Colour colour : both_colours) {
        const Side& own = sides_[colour];
        if (cathedral_spared || (cathedral & own.guarded) != 0 || (grow(cathedral) & own.loose) != 0)
            secure(colour, flood(cathedral, cathedral | own.loose | own.pockets), packer);
    }
    anchors_ &= sides_[dark].loose | sides_[light].loose | cathedral_;
}

void Endgame::sort_buildings(const Position& position, Colour colour) {
    Side& own = sides_[colour];
    own.supply = position.supply(colour);
    own.is_out = position.is_out(colour);
    own.guarded = rules_.city_wall == CityWall::open ? edge_squares : 0;
    const Bitboard never_claimed = own.guarded | position.spared();
    const Bitboard land = position.territory(colour);
    for (Bitboard rest = position.buildings(colour) | land; rest != 0;) {
        const Bitboard cluster = flood(lowest_bit(rest), rest);
        rest &= ~cluster;
        if (more_than_one(cluster & anchors_) || (cluster & never_claimed) != 0) {
            own.guarded |= grow(cluster);
            own.home |= cluster & land;
        } else {
            own.loose |= cluster & ~land;
            own.pockets |= cluster & land;
        }
    }
}

// With a firm building away from the edge, a loose one alone can enclose only squares on the edge.
bool Endgame::is_anchored(const Position& position) const {
    const Bitboard buildings = position.buildings(dark) | position.buildings(light);
    return (buildings & ~(edge_squares | sides_[dark].loose | sides_[light].loose)) != 0;
}

PieceSet Endgame::loose_pieces(Colour colour) const {
    PieceSet pieces = 0;
    for_each_loose_kind(sides_[colour].loose, [&](Kind kind) { pieces = with(pieces, kind); });
    return pieces;
}

bool Endgame::can_build(Colour colour) const {
    const Side& own = sides_[colour];
    return !own.is_out && any_placement(colour, own.supply.kinds(), front(colour) | own.home);
}

bool Endgame::is_legal(Move move) const {
    const Side& own = sides_[mover_];
    return own.supply.has(move.kind()) && move.shape().owned_by[mover_] &&
           (move.squares() & ~(front(mover_) | own.home)) == 0;
}

Claims Endgame::claims_of(Bitboard built, Bitboard spared) const {
    assert(self_contained_);
    // Every firm piece is shown to the judge as the mover's. The guarded squares round the rival's stand in for them.
    const Side& rival = sides_[opponent(mover_)];
    const Bitboard ground = (open_ & ~built) | rival.loose | rival.pockets | cathedral_;
    const Bitboard seeds = grow(built) & ground & ~grow(rival.guarded & ground);
    if (seeds == 0) return {};
    const City city{all_squares & ~ground, rival.loose, cathedral_, anchors_ & ground, rival.guarded | spared};
    return judge_areas_around(seeds, city, rules_);
}

Bitboard Endgame::first_piece_in(Bitboard captured) const {
    const Bitboard first = lowest_bit(captured);
    return (first & cathedral_) != 0 ? cathedral_ : flood_by_sides(first, captured & ~cathedral_);
}

Bitboard Endgame::lifeline(Colour colour, Bitboard squares, Bitboard walls) const {
    const Side& own = sides_[colour];
    if ((squares & own.guarded) != 0) return 0;
    const Bitboard ground = (open_ & ~walls) | own.loose | own.pockets | cathedral_;
    const Bitboard wider = grow(squares) & ground;
    if ((wider & ~squares) == 0) return all_squares;
    if (const Bitboard goal = wider & own.guarded; goal != 0) return lowest_bit(goal);
    const Bitboard rest = lifeline(colour, wider | squares, walls);
    return rest == all_squares ? rest : rest | lowest_bit(grow(rest) & wider);
}

bool Endgame::secure_out_of_reach(Packer& packer) {
    assert(self_contained_);
    if (anchors_ == 0) return false;
    std::array<PieceSet, 2> pieces{sides_[dark].supply.key(), sides_[light].supply.key()};
    std::array<Bitboard, 2> safe{};
    for (const Colour colour : both_colours) safe[colour] = sides_[colour].loose | cathedral_prey(opponent(colour));
    const auto any_wall = [](Bitboard /*wall*/, PieceSet /*used*/) { return true; };
    // A piece that may be captured may come back to help enclose another.
    for (bool changed = true; changed;) {
        changed = false;
        for (const Colour colour : both_colours) {
            const Colour captor = opponent(colour);
            for (Bitboard rest = sides_[captor].is_out ? 0 : safe[colour]; rest != 0;) {
                const Bitboard prey = first_piece_in(rest);
                rest &= ~prey;
                if (!EnclosureSearch(*this, captor, prey).might_enclose(pieces[captor], any_wall)) continue;
                safe[colour] &= ~prey;
                if (prey == cathedral_) continue;
                for_each_loose_kind(prey, [&](Kind kind) { pieces[colour] = with(pieces[colour], kind); });
                changed = true;
            }
        }
    }
    for (const Colour colour : both_colours)
        if (safe[colour] != 0) secure(colour, flood(safe[colour], safe[colour] | sides_[colour].pockets), packer);
    return (safe[dark] | safe[light]) != 0;
}

Bitboard Endgame::play(const Turn& turn, Packer& packer) {
    assert(self_contained_);
    Side& own = sides_[mover_];
    const Bitboard built = turn.move.squares();
    own.supply.take(turn.move.kind());
    Claims claims;
    if ((built & own.home) != 0) {
        own.home &= ~built;
        repack_home(mover_, packer);
    } else {
        claims = claims_of(built, turn.spared);
        own.leftovers = own.leftovers.less(kind_bit(turn.move.kind()));
        build_on_front(turn, claims, packer);
    }
    pass_turn();
    return claims.territory;
}

void Endgame::build_on_front(const Turn& turn, const Claims& claims, Packer& packer) {
    Side& own = sides_[mover_];
    Side& rival = sides_[opponent(mover_)];
    const Bitboard built = turn.move.squares();
    open_ &= ~(built | claims.territory);
    own.loose |= built;
    own.pockets = (own.pockets | claims.territory) & ~built;
    anchors_ = (anchors_ & ~claims.captured) | lowest_bit(built);
    cathedral_ &= ~claims.captured;
    if (const Bitboard fallen = claims.captured & rival.loose; fallen != 0) {
        for_each_loose_kind(fallen, [&](Kind kind) { rival.supply.give_back(kind); });
        rival.loose &= ~fallen;
        rival.pockets &= ~claims.territory;
        repack_home(opponent(mover_), packer);
    }
    if (turn.spared != 0) {
        if ((turn.spared & cathedral_) != 0) secure(mover_, cathedral_, packer);
        secure(opponent(mover_), flood(turn.spared, turn.spared | rival.pockets), packer);
    }
    const Bitboard unsure = own.loose | own.pockets;
    const Bitboard cluster = unsure == built ? built : flood(built, unsure);
    if ((cluster & own.guarded) != 0 || more_than_one(cluster & anchors_) || (grow(cluster) & cathedral_) != 0)
        secure(mover_, cluster, packer);
}

void Endgame::secure(Colour colour, Bitboard cluster, Packer& packer) {
    Side& own = sides_[colour];
    own.guarded |= grow(cluster);
    anchors_ &= ~(cluster & own.loose);
    own.loose &= ~cluster;
    if ((cathedral_ & own.guarded) != 0) {
        own.guarded |= grow(cathedral_);
        if (cathedral_prey(colour) == 0) {
            anchors_ &= ~cathedral_;
            cathedral_ = 0;
        }
    }
    if (const Bitboard land = cluster & own.pockets; land != 0) {
        own.pockets &= ~land;
        add_home(colour, land, packer);
    }
}

void Endgame::add_home(Colour colour, Bitboard land, Packer& packer) {
    Side& own = sides_[colour];
    own.home |= land;
    own.home_key += key_of_regions(land);
    own.leftovers = packer.leftovers(colour, land, own.supply.key(), own.leftovers);
}

void Endgame::repack_home(Colour colour, Packer& packer) {
    Side& own = sides_[colour];
    own.home_key = 0;
    own.leftovers = Leftovers(own.supply.key());
    add_home(colour, own.home, packer);
}

void Endgame::pass_turn() {
    for (const Colour next : {opponent(mover_), mover_}) {
        if (can_build(next)) {
            mover_ = next;
            return;
        }
        sides_[next].is_out = rules_.blocked == Blocked::out;
    }
    over_ = true;
}

Key Endgame::key() const {
    assert(self_contained_);
    std::uint64_t details = mover_;
    for (const Side& each : sides_) details = details << 16 | each.supply.key() << 1 | (each.is_out ? 1U : 0U);
    details = details << 1 | static_cast<unsigned>(rules_.captures);
    details = details << 1 | static_cast<unsigned>(rules_.blocked);
    details = details << 1 | static_cast<unsigned>(rules_.scoring);
    Key key;
    key.add_word(details);
    key.add_squares(open_);
    for (const Side& each : sides_) {
        key.add_word(each.home_key);
        key.add_squares(each.guarded & (open_ | cathedral_));
    }
    if (anchors_ == 0) return key;
    key.add_squares(cathedral_);
    for (const Side& each : sides_) {
        key.add_squares(each.loose);
        key.add_squares(each.pockets);
    }
    return key;
}

}  // namespace cathedral::solver
