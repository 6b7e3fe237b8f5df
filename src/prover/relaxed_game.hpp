// A game that favours the loser, so that a win in it is a win in the real one. README.md here has the argument.
#pragma once

#include "rules/position.hpp"
#include "solver/packing.hpp"
#include "solver/transposition_table.hpp"

namespace cathedral::prover {

// Those of four squares or five.
inline constexpr KindSet large_kinds = kind_bit(Kind::bridge) - 1;

// The squares of the set that share a side with another.
constexpr Bitboard joined_in(Bitboard set) {
    return set & (set << 1 | set >> 1 | set << row_stride | set >> row_stride);
}

// What a proof asks of the loser's new buildings.
struct Zone {
    Bitboard clear = 0;    // none may lie here
    Bitboard lenient = 0;  // one may, as it will be captured
};

// The winner builds as usual. The loser casts shadows: each stands for any building that it holds, and costs nothing.
class RelaxedGame {
public:
    // Whether the rules and the position allow the relaxation.
    static bool covers(const Rules& rules) { return rules.judges_areas_alone() && rules.scoring == Scoring::squares; }

    static bool covers(const Position& position);

    // Whose turn it is, is for the search to know.
    RelaxedGame(const Position& position, Colour winner, int target);

    Colour winner() const { return winner_; }

    int target() const { return target_; }

    Supply supply() const { return supply_; }

    // The winner's buildings.
    Bitboard walls() const { return walls_; }

    // The winner's buildings that might be captured, and the territory that would fall with them.
    Bitboard loose() const { return loose_; }

    Bitboard pockets() const { return pockets_; }

    Bitboard home() const { return home_; }

    // Where the winner may build, but for territory.
    Bitboard open() const { return open_; }

    // The loser's buildings and shadows.
    Bitboard stones() const { return stones_; }

    Bitboard shadows() const { return shadows_; }

    // Foreign pieces that no claim can take.
    Bitboard hard() const { return hard_; }

    // One square of each foreign piece, unless it is hard.
    Bitboard foreign_anchors() const { return foreign_anchors_; }

    Bitboard cathedral() const { return cathedral_; }

    KindSet loser_kinds() const { return loser_kinds_; }

    Bitboard loser_room() const { return loser_room_; }

    Placements winner_moves() const { return {winner_, supply_.kinds(), open_ | pockets_}; }

    Placements loser_moves() const { return {opponent(winner_), loser_kinds_, loser_room_}; }

    bool allows(Move move) const {
        const bool is_owned = !is_handed(move.kind()) || move.shape().owned_by[winner_];
        return is_owned && (supply_.kinds() & kind_bit(move.kind())) != 0 &&
               (move.squares() & ~(open_ | pockets_)) == 0;
    }

    Claims claims_of(Bitboard built) const;
    void build(Move move, const Claims& claims);
    RelaxedGame after(Move move) const;
    void cast_shadow(Bitboard squares);

    // How many points the winner could leave unbuilt and still reach the target. Far below zero early on.
    int spare_points() const;

    // Whether packing the home reaches the target, whatever the loser does.
    bool is_won(solver::Packer& packer) const;

    // The first of these moves that is allowed, and leaves the game won.
    std::optional<Move> first_to_win(std::span<const Move> moves, solver::Packer& packer) const;

    // Paths that keep the winner's loose buildings from capture; all_squares if one has none.
    Bitboard lifelines() const;

    // The zone of a proof that begins with this move, and goes on with `rest`.
    Zone zone_of(Move move, const Claims& claims, Zone rest) const;

    // Whether a proof with this zone, made under other shadows, holds here too.
    bool respects(const Zone& zone) const;

    // Of everything but the shadows.
    solver::Key key() const;

    // That key, with the shadows added.
    solver::Key with_shadows(solver::Key key) const {
        key.add_squares(shadows_);
        key.add_squares(hard_);
        return key;
    }

private:
    // Squares that join the two, free of the loser's. With no path it is all_squares, which swallows any sum.
    Bitboard path(Bitboard from, Bitboard goal) const;
    void secure(Bitboard cluster);

    Bitboard walls_;
    Bitboard loose_;
    Bitboard wall_anchors_;
    Bitboard pockets_;
    Bitboard home_ = 0;
    Bitboard open_;
    Bitboard stones_;
    Bitboard shadows_ = 0;
    Bitboard hard_;
    Bitboard foreign_anchors_;
    Bitboard cathedral_;
    Bitboard loser_room_;
    Bitboard loser_land_;  // territory that the loser held at the start
    Bitboard fixed_ = 0;   // the loser's buildings whose squares will never come free for the loser
    Rules rules_;
    Supply supply_;
    KindSet loser_kinds_ = 0;
    int loser_taverns_ = 0;
    int target_;
    Colour winner_;
    bool has_waiting_claim_;
};

}  // namespace cathedral::prover
