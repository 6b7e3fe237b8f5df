#include "rules/arrangement.hpp"

#include <algorithm>

namespace cathedral {

namespace {

class Arrangement {
public:
    Arrangement(const Rules& rules, const std::vector<Piece>& pieces, Colour mover)
        : rules_(rules), mover_(mover), setup_{.pieces = pieces} {
        for (const Piece& piece : pieces) add(piece);
        setup_.in_head_start = may_be_in_head_start();
        for (const Colour colour : both_colours) {
            is_judged_[colour] = has_been_judged(colour);
            setup_.has_built[colour] = fewest_turns(colour) > 0;
            for (const Area& area : judged_areas(colour))
                if (area.verdict == Verdict::claimed) setup_.territory[colour] |= area.squares;
        }
        for (const Colour colour : both_colours) find_captives(colour);
        choose_mover();
    }

    Arranged result() const {
        const std::optional<Objection> on_cathedral = object_to_cathedral();
        const std::optional<Objection> objection = on_cathedral ? on_cathedral : object_to_play();
        if (!objection) return {Position(rules_, setup_), std::nullopt};

        Rules lenient = rules_;
        if (on_cathedral) lenient.cathedral_start = CathedralStart::placed;
        Setup under_way = setup_;
        under_way.has_built = {true, true};
        under_way.in_head_start = false;
        Arranged arranged{Position(lenient, under_way), objection};
        if (!capture_) return arranged;

        // Whoever built last captures first, which may take away the other's wall.
        Arrangement cleared = *this;
        for (const Colour colour : {opponent(mover_), mover_})
            for (const Area& area : cleared.judged_areas(colour))
                if (area.verdict == Verdict::captured && (area.foreign & captives_[colour]) != 0)
                    arranged.captures.push_back({cleared.capture(area, colour), colour});
        cleared.setup_.has_built = {true, true};
        cleared.setup_.in_head_start = false;
        cleared.choose_mover();
        arranged.after_captures = Position(lenient, cleared.setup_);
        return arranged;
    }

private:
    void add(const Piece& piece) {
        anchors_ |= bit(piece.move.anchor());
        if (!piece.owner) {
            cathedral_ = piece;
            return;
        }
        buildings_[*piece.owner] |= piece.move.squares();
        // Position refuses a piece too many, with the reason.
        if (supply_[*piece.owner].has(piece.move.kind())) supply_[*piece.owner].take(piece.move.kind());
    }

    Bitboard cathedral_squares() const { return cathedral_ ? cathedral_->move.squares() : 0; }

    int standing(Colour colour) const { return buildings_per_player - supply_[colour].pieces(); }

    // The whole turns that it takes to build what stands.
    int turns_shown(Colour colour) const {
        if (standing(colour) == 0 || (colour == mover_ && setup_.in_head_start)) return 0;
        return std::max(standing(colour) - rules_.head_start.of(colour), 1);
    }

    bool may_be_in_head_start() const {
        const int others = standing(opponent(mover_));
        const bool needs_cathedral = rules_.cathedral_start != CathedralStart::none &&
                                     (rules_.cathedral_start != CathedralStart::delayed || others > 0);
        return standing(mover_) > 0 && standing(mover_) <= rules_.head_start.of(mover_) && others <= 1 &&
               cathedral_.has_value() == needs_cathedral;
    }

    // Turns alternate, so a player with far fewer buildings than the other has lost some.
    int fewest_turns(Colour colour) const {
        return std::max(turns_shown(colour), turns_shown(opponent(colour)) - (colour == mover_ ? 1 : 0));
    }

    bool has_been_judged(Colour colour) const {
        if (fewest_turns(colour) != 1) return fewest_turns(colour) > 1;
        const bool built_first = fewest_turns(opponent(colour)) == (colour == mover_ ? 1 : 0);
        return built_first && rules_.first_claim == FirstClaim::first_player;
    }

    std::vector<Area> judged_areas(Colour colour) const {
        if (!is_judged_[colour]) return {};
        const Bitboard own = buildings_[colour];
        return judge_areas({own, buildings_[opponent(colour)], cathedral_squares(), anchors_ & ~own}, rules_);
    }

    void find_captives(Colour colour) {
        // Under such rules the other player can leave a piece alone in an area, to fall to this one's next building.
        if (!rules_.judges_areas_alone() && (colour == mover_ || !can_build(colour))) return;
        for (const Area& area : judged_areas(colour)) {
            if (area.verdict != Verdict::captured) continue;
            if (rules_.captures == Captures::declared) {
                setup_.spared |= area.foreign;
                continue;
            }
            captives_[colour] |= area.foreign;
            if (!capture_) capture_ = Objection{Flaw::stands_captured, piece_on(area.foreign), colour};
        }
    }

    Piece capture(const Area& area, Colour captor) {
        const Piece piece = piece_on(area.foreign).value();
        std::erase(setup_.pieces, piece);
        anchors_ &= ~area.foreign;
        buildings_[opponent(captor)] &= ~area.foreign;
        if (piece.owner)
            supply_[*piece.owner].give_back(piece.move.kind());
        else
            cathedral_.reset();
        setup_.territory[captor] |= area.squares | area.foreign;
        setup_.territory[opponent(captor)] &= ~setup_.territory[captor];
        return piece;
    }

    std::optional<Piece> piece_on(Bitboard squares) const {
        for (const Piece& piece : setup_.pieces)
            if ((piece.move.squares() & squares) != 0) return piece;
        return std::nullopt;
    }

    bool can_build(Colour colour) const {
        const Bitboard barred =
            buildings_[dark] | buildings_[light] | cathedral_squares() | setup_.territory[opponent(colour)];
        return any_placement(colour, supply_[colour].kinds(), all_squares & ~barred);
    }

    void choose_mover() {
        setup_.to_move.reset();
        setup_.is_out = {};
        for (const Colour colour : {mover_, opponent(mover_)}) {
            if (can_build(colour)) {
                setup_.to_move = colour;
                return;
            }
            setup_.is_out[colour] = rules_.blocked == Blocked::out;
        }
    }

    bool cathedral_is_to_come() const {
        if (rules_.cathedral_start == CathedralStart::placed) return setup_.pieces.empty();
        return rules_.cathedral_start == CathedralStart::delayed && turns_shown(dark) + turns_shown(light) <= 1;
    }

    std::optional<Objection> object_to_cathedral() const {
        const CathedralStart start = rules_.cathedral_start;
        if (!cathedral_) {
            const bool is_wall = rules_.cathedral_role == CathedralRole::wall;
            const bool captured = !is_wall && (is_judged_[dark] || is_judged_[light]);
            if (start == CathedralStart::none || captured || cathedral_is_to_come()) return std::nullopt;
            return Objection{is_wall ? Flaw::cathedral_not_capturable : Flaw::cathedral_missing};
        }
        if (start == CathedralStart::none) return Objection{Flaw::cathedral_unwanted, cathedral_};
        if (start == CathedralStart::centre && cathedral_squares() != central_cathedral)
            return Objection{Flaw::cathedral_off_centre, cathedral_};
        if (start == CathedralStart::delayed && setup_.pieces.size() == 1)
            return Objection{Flaw::cathedral_early, cathedral_};
        return std::nullopt;
    }

    std::optional<Objection> object_to_play() const {
        if (capture_) return capture_;
        const Colour other = opponent(mover_);
        if (turns_shown(mover_) == 1 && standing(other) == 0 && can_build(other))
            return Objection{Flaw::wrong_mover, std::nullopt, other};
        return std::nullopt;
    }

    Rules rules_;
    Colour mover_;
    Setup setup_;
    std::array<Bitboard, 2> buildings_{};
    std::array<Supply, 2> supply_{};
    std::array<bool, 2> is_judged_{};
    std::array<Bitboard, 2> captives_{};  // by captor
    Bitboard anchors_ = 0;
    std::optional<Piece> cathedral_;
    std::optional<Objection> capture_;
};

}  // namespace

Arranged arrange(const Rules& rules, const std::vector<Piece>& pieces, Colour mover) {
    return Arrangement(rules, pieces, mover).result();
}

}  // namespace cathedral
