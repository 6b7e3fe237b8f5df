// What holds at every turn of every round, under any rules.
#include <gtest/gtest.h>

#include "notation/moves.hpp"
#include "notation/position_string.hpp"
#include "rules/outcome.hpp"
#include "rules/symmetry.hpp"
#include "support/random_rounds.hpp"

namespace cathedral::test {
namespace {

template <class Check>
void for_each_round(int rounds, Check check) {
    for (int seed = 0; seed < soaked(rounds) && !testing::Test::HasFailure(); ++seed) {
        const Round round = random_round(seed);
        SCOPED_TRACE("seed " + std::to_string(seed) + ", " + to_string(round.position().rules()));
        check(round);
    }
}

// Calls check(before, turn, after).
template <class Check>
void for_each_turn(int rounds, Check check) {
    for_each_round(rounds, [&](const Round& round) {
        for (std::size_t index = 0; index < round.turns().size(); ++index)
            check(round.position_before(index), round.turns()[index], round.position_before(index + 1));
    });
}

TEST(Invariants, SquaresAreConserved) {
    for_each_turn(500, [](const Position& /*before*/, const Turn& /*turn*/, const Position& position) {
        int squares = count(position.cathedral()) + count(position.open_ground());
        for (const Colour colour : both_colours) {
            EXPECT_EQ(count(position.buildings(colour)) + position.supply(colour).squares(), 47);
            squares += count(position.buildings(colour)) + count(position.territory(colour));
        }
        EXPECT_EQ(squares, 100);
        EXPECT_EQ(count(position.anchors()), position.pieces().size());
        EXPECT_TRUE((position.spared() & ~position.occupied()) == 0);
    });
}

TEST(Invariants, RoundsEndSoonAndOnlyWhenNobodyCanBuild) {
    for_each_round(1000, [](const Round& round) {
        EXPECT_LE(round.turns().size(), 60);
        EXPECT_TRUE(round.position().is_over());
        EXPECT_TRUE(round.position().legal_moves().empty());
        EXPECT_FALSE(round.position().can_build(dark) || round.position().can_build(light));
    });
}

TEST(Invariants, UndoRestoresEachPosition) {
    for_each_round(300, [](const Round& played) {
        Round round = played;
        Position position = played.position_before(0);
        std::vector<std::string> earlier;
        for (const Turn& turn : played.turns()) {
            earlier.push_back(to_position_string(position));
            position.play(turn);
        }
        for (; !earlier.empty(); earlier.pop_back()) {
            ASSERT_TRUE(round.undo());
            ASSERT_EQ(to_position_string(round.position()), earlier.back());
        }
        EXPECT_FALSE(round.undo());
        for (const Turn& turn : played.turns()) round.play(turn);
        EXPECT_TRUE(round.position() == played.position());
    });
}

TEST(Invariants, APositionReadBackIsEqualAndHasTheSameFuture) {
    for_each_round(400, [](const Round& round) {
        for (std::size_t start = 0; start <= round.turns().size(); ++start) {
            const std::string text = to_position_string(round.position_before(start));
            SCOPED_TRACE(text);
            Position copy = parse_position(round.position().rules(), text);
            ASSERT_EQ(to_position_string(copy), text);
            for (std::size_t index = start; index < round.turns().size(); ++index) {
                ASSERT_TRUE(copy == round.position_before(index));
                ASSERT_TRUE(copy.is_legal(round.turns()[index].move));
                copy.play(round.turns()[index]);
            }
            ASSERT_TRUE(copy == round.position());
        }
    });
}

TEST(Invariants, ATurnReadBackIsEqual) {
    for_each_turn(300, [](const Position& before, const Turn& turn, const Position& /*after*/) {
        EXPECT_TRUE(parse_turn(before, to_string(turn)) == turn) << to_string(turn);
    });
}

TEST(Invariants, TurningOrMirroringWithColoursSwappedKeepsTheResult) {
    for_each_round(300, [](const Round& round) {
        for (int index = 1; index < Symmetry::count; ++index) {
            const Symmetry map(index);
            Round image(map(round.position_before(0)));
            for (const Turn& turn : round.turns()) image.play({map(turn.move), map(turn.spared)});
            EXPECT_TRUE(image.position() == map(round.position())) << "symmetry " << index;
            EXPECT_EQ(image.position().margin(map(dark)), round.position().margin(dark));
        }
    });
}

TEST(Invariants, TheOutcomeAccountsForAllThatChanged) {
    for_each_turn(400, [](const Position& before, const Turn& turn, const Position& after) {
        const Outcome outcome = outcome_of(before, turn);
        Bitboard captured = 0;
        for (const Piece& piece : outcome.captured) captured |= piece.move.squares();
        Bitboard explained = captured;
        for (const Area& area : outcome.areas)
            if (becomes_territory(area.verdict)) explained |= area.squares;
        EXPECT_EQ(square_list(captured), square_list(before.occupied() & ~after.occupied()));
        EXPECT_EQ(square_list(outcome.gained), square_list(explained & ~before.territory(outcome.mover)));
        EXPECT_EQ(outcome.skipped.has_value(), !after.is_over() && !after.can_build(opponent(outcome.mover)));
    });
}

TEST(Invariants, OnceSettledNothingIsContested) {
    int settled_turns = 0;
    for_each_turn(1000, [&](const Position& before, const Turn& turn, const Position& after) {
        if (!before.is_settled()) return;
        ++settled_turns;
        const Colour rival = opponent(before.mover());
        EXPECT_TRUE((turn.move.squares() & ~before.territory(before.mover())) == 0) << to_position_string(before);
        EXPECT_TRUE(after.buildings(rival) == before.buildings(rival)) << to_position_string(before);
        EXPECT_TRUE(after.territory(rival) == before.territory(rival)) << to_position_string(before);
    });
    if (!has_whole_samples) return;
    EXPECT_GT(settled_turns, 100);
}

}  // namespace
}  // namespace cathedral::test
