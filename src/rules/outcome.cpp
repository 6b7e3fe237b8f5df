#include "rules/outcome.hpp"

#include <algorithm>

namespace cathedral {

namespace {

// When a building cuts an area up, the largest part is just "the rest of the city".
Bitboard parts_closed_off(const std::vector<Area>& areas, Bitboard built) {
    Bitboard parts = 0;
    Bitboard largest = 0;
    for (const Area& area : areas) {
        if ((area.squares & grow(built)) == 0) continue;
        parts |= area.squares;
        if (count(area.squares) > count(largest)) largest = area.squares;
    }
    return parts & ~largest;
}

}  // namespace

std::vector<Area> areas_after(const Position& position, const Turn& turn) {
    if (position.cathedral_due()) return {};
    City city = position.city_for(position.mover(), turn.move.squares());
    city.spared |= turn.spared;
    std::vector<Area> areas = judge_areas(city, position.rules());
    if (!position.is_judged(position.mover()))
        for (Area& area : areas)
            if (becomes_territory(area.verdict)) area.verdict = Verdict::first_turn;
    return areas;
}

Outcome outcome_of(const Position& position, const Turn& turn) {
    Position after = position;
    after.play(turn);
    Outcome outcome;
    const Colour mover = outcome.mover = position.mover();
    outcome.gained = after.territory(mover) & ~position.territory(mover);
    for (const Piece& piece : position.pieces())
        if (contains(outcome.gained, piece.move.anchor())) outcome.captured.push_back(piece);
    outcome.areas = areas_after(position, turn);
    const Bitboard closed_off = parts_closed_off(outcome.areas, turn.move.squares()) & ~position.territory(mover);
    std::erase_if(outcome.areas, [&](const Area& area) {
        return ((area.squares & closed_off) | ((area.squares | area.foreign) & (outcome.gained | turn.spared))) == 0;
    });
    outcome.builds_again = after.in_head_start();
    if (!position.cathedral_due() && !outcome.builds_again && after.to_move() == mover)
        outcome.skipped = opponent(mover);
    return outcome;
}

}  // namespace cathedral
