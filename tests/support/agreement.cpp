#include "support/agreement.hpp"

#include <gtest/gtest.h>

#include <algorithm>
#include <tuple>

#include "notation/moves.hpp"
#include "notation/position_string.hpp"
#include "rules/outcome.hpp"
#include "support/reference.hpp"
#include "text/reasons.hpp"

namespace cathedral::test {

namespace {

using reference::cells_of;
using reference::Game;
using reference::JudgedArea;

Bitboard squares_of(const reference::Cells& cells) {
    Bitboard squares = 0;
    for (const int cell : cells) squares |= bit(square_at({cell % 10, cell / 10}));
    return squares;
}

auto piece_set(const Game& game) {
    std::set<std::tuple<reference::Cells, std::string, int, bool>> pieces;
    for (const reference::Standing& piece : game.pieces)
        pieces.emplace(piece.placement.cells, piece.placement.kind, piece.owner ? *piece.owner : -1, piece.spared);
    return pieces;
}

void assert_same_moves(const Position& position, const Game& game) {
    std::vector<Bitboard> expected;
    for (const auto* placement : game.legal_moves()) expected.push_back(squares_of(placement->cells));
    const Placements moves = position.legal_moves();
    std::vector<Bitboard> found(moves.size());
    for (int index = 0; index < moves.size(); ++index) {
        ASSERT_TRUE(position.is_legal(moves[index]));
        found[index] = moves[index].squares();
    }
    std::sort(expected.begin(), expected.end());
    std::sort(found.begin(), found.end());
    ASSERT_TRUE(found == expected) << found.size() << " moves, where the reference has " << expected.size();
    ASSERT_EQ(position.legal_move_count(), moves.size());
}

void assert_same_state(const Position& position, const Game& game) {
    const Game found = reference::game_of(position.rules(), position.setup());
    ASSERT_EQ(piece_set(found), piece_set(game));
    ASSERT_EQ(found.territory, game.territory);
    ASSERT_EQ(found.to_move, game.to_move);
    ASSERT_EQ(found.has_built, game.has_built);
    ASSERT_EQ(found.built_in_this_turn, game.built_in_this_turn);
    ASSERT_EQ(found.is_out, game.is_out);
    ASSERT_EQ(position.cathedral_due(), game.cathedral_due());
    for (const Colour colour : both_colours) {
        ASSERT_EQ(position.score(colour), game.score(colour));
        const std::multiset<std::string> supply = game.supply(colour);
        for (const Kind kind : building_kinds)
            ASSERT_EQ(position.supply(colour).copies(kind), supply.count(std::string(name_of(kind))));
    }
    assert_same_moves(position, game);
}

void assert_same_verdicts(const std::vector<Area>& areas, const std::vector<JudgedArea>& expected, Sightings& seen) {
    ASSERT_EQ(areas.size(), expected.size());
    for (const JudgedArea& judged : expected) {
        const Bitboard squares = squares_of(judged.cells);
        const auto area = std::find_if(areas.begin(), areas.end(), [&](auto& some) { return some.squares == squares; });
        ASSERT_TRUE(area != areas.end()) << "no area is " << square_list(squares);
        Bitboard foreign = 0;
        for (const reference::Standing& piece : judged.foreign) foreign |= squares_of(piece.placement.cells);
        ASSERT_EQ(square_list(area->foreign), square_list(foreign));
        ASSERT_EQ(area->foreign_count, judged.foreign.size());
        const Verdict unhindered = judged.victim ? Verdict::captured : Verdict::claimed;
        ASSERT_TRUE(judged.hindrances.empty() ? area->verdict == unhindered : judged.hindrances.contains(area->verdict))
            << code_of(area->verdict) << " for " << square_list(squares);
        ++seen[std::string(code_of(area->verdict))];
    }
}

void note_events(const Position& before, const Position& after, std::array<bool, 2>& was_skipped, Sightings& seen) {
    const Colour mover = before.mover();
    const Colour rival = opponent(mover);
    if (std::exchange(was_skipped[mover], false)) ++seen["resumed"];
    if (after.in_head_start()) {
        ++seen["head start"];
    } else if (!before.cathedral_due() && after.to_move() == mover) {
        was_skipped[rival] = true;
        ++seen["skipped"];
    }
    if ((before.territory(rival) & after.territory(mover)) != 0) ++seen["territory changed hands"];
    if ((before.cathedral() & ~after.cathedral()) != 0) ++seen["cathedral captured"];
    if ((before.buildings(rival) & ~after.buildings(rival)) != 0) ++seen["building captured"];
    if (after.spared() != before.spared()) ++seen["spared"];
}

}  // namespace

void assert_agrees_with_reference(const Round& round, Sightings& seen) {
    const Rules& rules = round.position().rules();
    Game game = reference::game_of(rules, round.position_before(0).setup());
    ASSERT_NO_FATAL_FAILURE(assert_same_state(round.position_before(0), game));
    std::array<bool, 2> was_skipped{};
    for (std::size_t index = 0; index < round.turns().size(); ++index) {
        const Position& before = round.position_before(index);
        const Position& after = round.position_before(index + 1);
        const Turn& turn = round.turns()[index];
        SCOPED_TRACE(to_string(rules) + " " + to_position_string(before) + " " + to_string(turn));
        const std::vector<JudgedArea> areas = game.play(cells_of(turn.move.squares()), cells_of(turn.spared));
        ASSERT_NO_FATAL_FAILURE(assert_same_verdicts(areas_after(before, turn), areas, seen));
        ASSERT_NO_FATAL_FAILURE(assert_same_state(after, game));
        note_events(before, after, was_skipped, seen);
    }
}

}  // namespace cathedral::test
