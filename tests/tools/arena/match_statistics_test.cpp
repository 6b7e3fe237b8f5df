#include <gtest/gtest.h>

#include <cmath>

#include "support/random_rounds.hpp"
#include "tools/arena/opening.hpp"
#include "tools/arena/statistics.hpp"

namespace cathedral::arena {
namespace {

// A match between bots that draw one time in ten.
int random_outcome(double score, Random& random) {
    const double luck = random.fraction();
    if (luck < 0.1) return 0;
    return luck < score + 0.05 ? 1 : -1;
}

TEST(Statistics, EloFollowsTheLogisticScale) {
    EXPECT_NEAR(elo_of({10, 0, 1}).value, 400, 1e-9);
    EXPECT_NEAR(elo_of({1, 2, 5}).value, -190.85, 0.01);
    EXPECT_NEAR(elo_of({7, 3, 7}).low, -elo_of({7, 3, 7}).high, 1e-9);
}

TEST(Statistics, ACleanSweepStillHasALowerBound) {
    const Estimate elo = elo_of({10, 0, 0});
    EXPECT_TRUE(std::isinf(elo.value) && std::isinf(elo.high));
    EXPECT_NEAR(score_of({10, 0, 0}).low, 0.674, 0.001);
    EXPECT_TRUE(std::isnan(score_of({}).value));
}

TEST(Statistics, AMeanUsesStudentsInterval) {
    EXPECT_NEAR(mean_of(std::vector{1, 2, 3, 4, 5}).high, 4.963, 0.001);
    EXPECT_NEAR(mean_of(std::vector{1, 2, 3, 4, 5, 6, 7, 8, 9, 10}).low, 3.334, 0.005);
    EXPECT_TRUE(std::isinf(mean_of(std::vector{4}).high));
}

TEST(Statistics, TheScoresIntervalHoldsTheTruthNineteenTimesInTwenty) {
    Random random(1);
    for (const double score : {0.5, 0.85}) {
        int held = 0;
        for (int series = 0; series < 2000; ++series) {
            Tally tally;
            while (tally.count() < 200) tally.add(random_outcome(score, random));
            held += score_of(tally).low <= score && score <= score_of(tally).high ? 1 : 0;
        }
        EXPECT_NEAR(held / 2000.0, 0.95, 0.02) << score;
    }
}

TEST(Sprt, IsTheBinomialRatioWithoutDraws) {
    const double expected = 30 * std::log(10 / 11.0 / 0.5) + 10 * std::log(1 / 11.0 / 0.5);
    EXPECT_NEAR(run_sprt({0, 400}, {30, 0, 10}).log_likelihood_ratio, expected, 1e-6);
    EXPECT_FALSE(run_sprt({0, 400}, {}).is_decided());
}

TEST(Sprt, ErrsAboutAsOftenAsItSays) {
    Random random(1);
    const Sprt test{0, 100};
    for (const double score : {0.5, 0.640}) {
        int wrong = 0;
        for (int series = 0; series < 300; ++series) {
            Tally tally;
            while (!run_sprt(test, tally).is_decided()) tally.add(random_outcome(score, random));
            wrong += run_sprt(test, tally).accepts_elo1() == (score == 0.5) ? 1 : 0;
        }
        EXPECT_NEAR(wrong / 300.0, test.error_rate, 0.04) << score;
    }
}

TEST(Opening, SuitsEitherFirstMoverUnderAnyRules) {
    Random random(1);
    for (int seed = 0; seed < 2000; ++seed) {
        const Rules rules = test::random_rules(random);
        const std::vector<Move> moves = random_opening(rules, max_opening_moves, seed);
        ASSERT_EQ(moves.size(), max_opening_moves);
        Round dark_first(Position(rules, dark));
        Round light_first(Position(with_colours_swapped(rules), light));
        for (const Move move : moves) {
            dark_first.play({move});
            light_first.play({move});
        }
        ASSERT_EQ(dark_first.position().margin(dark), light_first.position().margin(light));
    }
}

}  // namespace
}  // namespace cathedral::arena
