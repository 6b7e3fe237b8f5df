#include "rules/match.hpp"

#include <gtest/gtest.h>

#include "base/random.hpp"
#include "rules/random_move.hpp"
#include "rules/symmetry.hpp"
#include "support/examples.hpp"

namespace cathedral::test {
namespace {

void finish_round(Match& match, Random& random) {
    while (!match.position().is_over()) match.play({random_move(match.position(), random)});
}

TEST(Match, AlternatesTheFirstMoveAndAddsUpTheRounds) {
    Random random(1);
    Match match(parse_rules("rounds=3"), light);
    std::array<int, 2> totals{};
    for (const Colour first_mover : {light, dark, light}) {
        if (match.between_rounds()) match.start_next_round();
        EXPECT_EQ(match.position().mover(), opponent(first_mover)) << "the second mover places the cathedral";
        EXPECT_EQ(match.total(dark), totals[dark]) << "a round in progress doesn't count";
        EXPECT_EQ(match.winner(), std::nullopt);
        EXPECT_EQ(match.lead_into_last_round(dark),
                  match.rounds().size() == 3 ? std::optional(totals[light] - totals[dark]) : std::nullopt);
        finish_round(match, random);
        for (const Colour colour : both_colours) totals[colour] += match.position().score(colour);
    }
    ASSERT_NE(totals[dark], totals[light]);
    EXPECT_TRUE(match.is_over());
    EXPECT_FALSE(match.between_rounds());
    EXPECT_EQ(match.total(light), totals[light]);
    EXPECT_EQ(match.winner(), totals[dark] < totals[light] ? dark : light);
}

TEST(Match, IsDrawnWhenTheSecondRoundMirrorsTheFirst) {
    Random random(2);
    Match match;
    finish_round(match, random);
    const std::vector<Turn> turns = match.round().turns();
    match.start_next_round();
    for (const Turn& turn : turns) match.play({Symmetry(4)(turn.move)});
    EXPECT_TRUE(match.is_over());
    EXPECT_EQ(match.total(dark), match.total(light));
    EXPECT_EQ(match.winner(), std::nullopt);
}

TEST(Match, ResigningLosesItAndCanBeTakenBack) {
    Match match;
    const Turn turn = parse_turn(match.position(), far_cathedral);
    match.resign(dark);
    EXPECT_EQ(match.winner(), light);
    EXPECT_THROW(match.play(turn), std::logic_error);
    EXPECT_THROW(match.resign(light), std::logic_error);
    EXPECT_TRUE(match.undo());
    EXPECT_FALSE(match.is_over());
    EXPECT_FALSE(match.undo());
}

TEST(Match, ItsResultSaysWhoWonAndHow) {
    Match match(parse_rules("rounds=1"));
    EXPECT_EQ(match.result(), std::nullopt);
    for (const Result early :
         {Result::lost_by(light, Ending::time), Result{Ending::cancelled}, Result{Ending::agreed}}) {
        match.end_early(early);
        EXPECT_TRUE(match.is_over());
        EXPECT_EQ(match.result(), early);
        EXPECT_EQ(early.is_draw(), early.ending == Ending::agreed);
        match.undo();
    }
    Random random(1);
    while (!match.is_over()) match.play({random_move(match.position(), random)});
    const Result result = match.result().value();
    const Colour winner = result.winner.value();
    EXPECT_EQ(result.ending, Ending::score);
    EXPECT_GT(result.margin, 0);
    EXPECT_EQ(result.margin, match.position().margin(winner));
    EXPECT_EQ(match.early_result(), std::nullopt);
}

TEST(Match, UndoReachesIntoTheRoundBefore) {
    Random random(3);
    Match match;
    EXPECT_THROW(match.start_next_round(), std::logic_error);
    finish_round(match, random);
    const Position before_last_turn = match.round().position_before(match.round().turns().size() - 1);
    match.start_next_round();
    EXPECT_TRUE(match.undo());
    EXPECT_EQ(match.rounds().size(), 1);
    EXPECT_TRUE(match.position() == before_last_turn);
}

TEST(Match, AnIllegalTurnChangesNothing) {
    Match match;
    const Turn turn = parse_turn(match.position(), far_cathedral);
    match.play(turn);
    EXPECT_THROW(match.play(turn), std::invalid_argument);
    EXPECT_EQ(match.round().turns().size(), 1);
}

}  // namespace
}  // namespace cathedral::test
