// A position cut down to what can still matter. README.md here defines the terms and proves the shortcuts.
#pragma once

#include <array>
#include <cassert>

#include "rules/position.hpp"
#include "solver/packing.hpp"
#include "solver/transposition_table.hpp"

namespace cathedral::solver {

struct Side {
    Bitboard guarded = 0;  // the rival can never claim an area that holds one of these squares
    Bitboard loose = 0;    // buildings that might be captured; no two touch
    Bitboard pockets = 0;  // territory that would fall with them
    Bitboard home = 0;     // territory that can't fall
    Leftovers leftovers;   // of the supply, once the home is packed
    std::uint64_t home_key = 0;
    Supply supply;
    bool is_out = false;
};

class Endgame {
public:
    // Both players must have built.
    Endgame(const Position& position, Packer& packer);

    // Whether the cut-down position has the same future as the whole one. If not, it serves only for bounds, and
    // claims_of, secure_out_of_reach, play, pass and key must not be used.
    bool is_self_contained() const { return self_contained_; }

    const Rules& rules() const { return rules_; }

    Colour mover() const { return mover_; }

    bool is_over() const { return over_; }

    const Side& side(Colour colour) const { return sides_[colour]; }

    Bitboard open() const { return open_; }

    // Where that player may build, but for home.
    Bitboard front(Colour colour) const { return open_ | sides_[colour].pockets; }

    // The cathedral's squares, if that player might capture it.
    Bitboard cathedral_prey(Colour colour) const {
        // An open wall doesn't save a cathedral that bounds areas, as the area beside it needn't reach the edge.
        const bool edge_is_no_guard = rules_.cathedral_bounds_areas() && rules_.city_wall == CityWall::open;
        const Bitboard guarded = sides_[opponent(colour)].guarded & (edge_is_no_guard ? ~edge_squares : all_squares);
        return (cathedral_ & guarded) != 0 ? 0 : cathedral_;
    }

    int points(PieceSet pieces) const { return points_of(pieces, rules_.scoring); }

    int margin(Colour colour) const {
        return points(sides_[opponent(colour)].supply.key()) - points(sides_[colour].supply.key());
    }

    PieceSet loose_pieces(Colour colour) const;
    bool can_build(Colour colour) const;
    bool is_legal(Move move) const;

    // What the mover wins by building on these squares of the front.
    Claims claims_of(Bitboard built, Bitboard spared = 0) const;

    // The whole of the piece that stands on the lowest of these captured squares.
    Bitboard first_piece_in(Bitboard captured) const;

    // Squares that, while the rival builds on none of them, keep these in an area that the rival can't claim;
    // all_squares if there are none. `walls` count as the rival's buildings.
    Bitboard lifeline(Colour colour, Bitboard squares, Bitboard walls = 0) const;

    // Makes firm the loose pieces that the rival lacks the buildings to enclose. False if there are none.
    bool secure_out_of_reach(Packer& packer);

    // Returns the territory won.
    Bitboard play(const Turn& turn, Packer& packer);

    // Hands the turn to a rival who can build. The rules have no such move: see the pass lemma.
    void pass() {
        assert(self_contained_);
        mover_ = opponent(mover_);
    }

    Key key() const;

private:
    void sort_buildings(const Position& position, Colour colour);
    bool is_anchored(const Position& position) const;
    void build_on_front(const Turn& turn, const Claims& claims, Packer& packer);
    void secure(Colour colour, Bitboard cluster, Packer& packer);
    void add_home(Colour colour, Bitboard land, Packer& packer);
    void repack_home(Colour colour, Packer& packer);
    void pass_turn();

    std::array<Side, 2> sides_;
    Bitboard open_;
    Bitboard cathedral_;  // empty once nobody can capture it
    Bitboard anchors_;    // of the loose buildings and the cathedral
    Rules rules_;
    Colour mover_;
    bool over_;
    bool self_contained_ = false;
};

}  // namespace cathedral::solver
