// One moment of a round. A small value that copies without allocating; history lives in Round.
#pragma once

#include <array>
#include <optional>
#include <span>
#include <vector>

#include "rules/areas.hpp"
#include "rules/move.hpp"
#include "rules/options.hpp"
#include "rules/placements.hpp"
#include "rules/supply.hpp"

namespace cathedral {

// A piece on the board. The cathedral has no owner.
struct Piece {
    Move move;
    std::optional<Colour> owner;

    friend bool operator==(const Piece&, const Piece&) = default;
};

// A position spelled out, which need not be a possible one.
struct Setup {
    std::vector<Piece> pieces;
    std::array<Bitboard, 2> territory{};
    Bitboard spared = 0;  // at least one square of each piece that was left standing
    std::optional<Colour> to_move;
    std::array<bool, 2> has_built{};  // implied for a player with a building on the board, except in a head start
    std::array<bool, 2> is_out{};
    bool in_head_start = false;  // the mover's buildings are all from a first turn that goes on
};

class Position {
public:
    // The start of a round.
    explicit Position(const Rules& rules = {}, Colour first_mover = dark);

    // Throws InputError, with the reason, for a set-up that these rules can't go on from.
    Position(const Rules& rules, const Setup& setup);

    Setup setup() const;

    const Rules& rules() const { return rules_; }

    bool is_over() const { return over_; }

    // Has no meaning once the round is over.
    Colour mover() const { return mover_; }

    std::optional<Colour> to_move() const { return over_ ? std::nullopt : std::optional(mover_); }

    // Whether the next move places the cathedral.
    bool cathedral_due() const { return cathedral_due_; }

    // Whether that player's first turn is over, which takes several buildings with a head start.
    bool has_built(Colour colour) const { return has_built_[colour]; }

    // How many of that player's buildings are yet to be followed at once by another.
    int head_start_left(Colour colour) const {
        return has_built_[colour] ? 0 : rules_.head_start.of(colour) - static_cast<int>(standing(colour).size());
    }

    // Whether the mover has built, and builds again because of a head start.
    bool in_head_start() const { return !has_built_[mover_] && buildings_[mover_] != 0; }

    // Only ever true under blocked=out.
    bool is_out(Colour colour) const { return is_out_[colour]; }

    Bitboard buildings(Colour colour) const { return buildings_[colour]; }

    Bitboard cathedral() const { return cathedral_; }

    // Always vacant.
    Bitboard territory(Colour colour) const { return territory_[colour]; }

    Bitboard spared() const { return spared_; }

    // The lowest square of each piece on the board.
    Bitboard anchors() const { return anchors_; }

    Bitboard occupied() const { return buildings_[dark] | buildings_[light] | cathedral_; }

    Bitboard vacant() const { return all_squares & ~occupied(); }

    Bitboard open_ground() const { return vacant() & ~(territory_[dark] | territory_[light]); }

    // Where that player may build.
    Bitboard room(Colour colour) const { return vacant() & ~territory_[opponent(colour)]; }

    Supply supply(Colour colour) const { return supply_[colour]; }

    // That player's buildings on the board, in no fixed order.
    std::span<const Move> standing(Colour colour) const {
        return {standing_[colour].data(), static_cast<std::size_t>(buildings_per_player - supply_[colour].pieces())};
    }

    // Sorted by anchor.
    std::vector<Piece> pieces() const;
    std::optional<Piece> piece_at(Square square) const;

    // Fewer is better.
    int score(Colour colour) const {
        return rules_.scoring == Scoring::squares ? supply_[colour].squares() : supply_[colour].pieces();
    }

    // How many points that player is ahead.
    int margin(Colour colour) const { return score(opponent(colour)) - score(colour); }

    // The kinds that the mover may place now, wherever they fit.
    KindSet playable_kinds() const {
        if (over_) return 0;
        return cathedral_due_ ? kind_bit(Kind::cathedral) : supply_[mover_].kinds();
    }

    Placements legal_moves() const { return {mover_, playable_kinds(), room(mover_)}; }

    int legal_move_count() const { return count_placements(mover_, playable_kinds(), room(mover_)); }

    bool is_legal(Move move) const;

    bool can_build(Colour colour) const {
        return !is_out_[colour] && any_placement(colour, supply_[colour].kinds(), room(colour));
    }

    // True when nothing is left to contest: nobody can build on open ground, and no claim is waiting.
    bool is_settled() const;

    // Whether that player's next building is followed by a judgement.
    bool is_judged(Colour colour) const {
        if (has_built_[colour]) return true;
        const Colour other = opponent(colour);
        return rules_.first_claim == FirstClaim::first_player && !has_built_[other] && buildings_[other] == 0 &&
               head_start_left(colour) == 0;
    }

    // Whether that player's next judgement might claim an area which the building doesn't touch.
    bool needs_whole_judgement(Colour colour) const { return needs_whole_judgement_[colour]; }

    // The city as that player would see it after building on those squares.
    City city_for(Colour colour, Bitboard built = 0) const {
        return {buildings_[colour] | built, buildings_[opponent(colour)], cathedral_, anchors_ & ~buildings_[colour],
                spared_};
    }

    // What a legal move would win for the mover, if every capture is taken.
    Claims claims_of(Move move) const {
        const Bitboard built = move.squares();
        if (needs_whole_judgement_[mover_]) return claims_of_whole_city(built, 0);
        if ((built & territory_[mover_]) != 0 || !may_split_area(built, buildings_[mover_])) return {};
        const City city = city_for(mover_, built);
        return judge_areas_around(grow(built) & ~city.own, city, rules_);
    }

    // The move must be legal. Every capture is taken.
    void play(Move move);

    // The turn must be legal: see legality.hpp.
    void play(const Turn& turn);

    // Hands the turn on without building. The rules have no such move: it is for a search that asks "what if".
    void pass() { pass_turn(); }

    // Equal positions have the same pieces and the same future, however they arose.
    friend bool operator==(const Position& a, const Position& b);

private:
    Claims claims_of_whole_city(Bitboard built, Bitboard newly_spared) const;
    void put(Colour colour, Move move);
    void build(Move move, const Claims& claims);
    void remove_captured(Bitboard captured);
    void pass_turn();
    void add_checked(const Piece& piece);
    void resume_head_start(const Setup& setup);
    void check_territory() const;
    void check_turn() const;
    bool awaits_cathedral() const;

    std::array<Bitboard, 2> buildings_{};
    std::array<Bitboard, 2> territory_{};
    Bitboard cathedral_ = 0;
    Bitboard anchors_ = 0;
    Bitboard spared_ = 0;
    std::array<std::array<Move, buildings_per_player>, 2> standing_{};  // as many count as are missing from the supply
    std::array<Supply, 2> supply_{};
    Rules rules_;
    Colour mover_ = dark;
    bool over_ = false;
    bool cathedral_due_ = false;
    std::array<bool, 2> has_built_{};
    std::array<bool, 2> is_out_{};
    std::array<bool, 2> needs_whole_judgement_{true, true};
};

// Where the cathedral stands under cathedral-start=centre.
inline constexpr Bitboard central_cathedral = rectangle({4, 3}, {4, 6}) | rectangle({3, 5}, {5, 5});

}  // namespace cathedral
