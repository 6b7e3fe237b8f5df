#include "server/ratings/glicko.hpp"

#include <gtest/gtest.h>

#include <array>
#include <cmath>

namespace cathedral::server {
namespace {

Rating after_game(const Rating& rating, const Rating& opponent, double score) {
    return after_period(rating, std::array{RatedResult{opponent, score}});
}

TEST(Glicko, GivesTheResultOfTheWorkedExampleInGlickmansPaper) {
    const std::array results{RatedResult{{1400, 30}, 1}, RatedResult{{1550, 100}, 0}, RatedResult{{1700, 300}, 0}};
    const Rating after = after_period({1500, 200, 0.06}, results);
    // The paper rounds at each step.
    EXPECT_NEAR(after.value, 1464.06, 0.01);
    EXPECT_NEAR(after.deviation, 151.52, 0.01);
    EXPECT_NEAR(after.volatility, 0.05999, 0.00001);
}

TEST(Glicko, ADrawBetweenEqualsOnlyMakesTheRatingSurer) {
    const Rating after = after_game({}, {}, 0.5);
    EXPECT_DOUBLE_EQ(after.value, 1500);
    EXPECT_LT(after.deviation, 300);
}

TEST(Glicko, RestMakesARatingLessSureButNeverLessThanANewcomers) {
    EXPECT_NEAR(after_rest({1700, 200, 0.06}, 1).deviation, 200.27, 0.01);
    EXPECT_EQ(after_rest({1700, 200, 0.06}, 1).value, 1700);
    EXPECT_EQ(after_rest({1700, 200, 0.06}, 1e6).deviation, 350);
}

TEST(Glicko, ARatingIsProvisionalForAboutTenEvenGames) {
    Rating rating;
    int games = 0;
    for (; is_provisional(rating.deviation); ++games) rating = after_game(rating, {rating.value, 60}, games % 2);
    EXPECT_EQ(games, 10);
}

TEST(Glicko, StaysFiniteAndMovesTheRightWayAcrossAnyGap) {
    for (int gap = -10'000; gap <= 10'000; gap += 250) {
        for (const double deviation : {30.0, 350.0}) {
            const Rating rating{1500, deviation};
            const Rating won = after_game(rating, {1500.0 + gap, 30}, 1);
            const Rating lost = after_game(rating, {1500.0 + gap, 30}, 0);
            EXPECT_TRUE(won.value >= 1500 && won.value < 2300) << gap << ": " << won.value;
            EXPECT_TRUE(lost.value <= 1500 && lost.value > 700) << gap << ": " << lost.value;
            EXPECT_TRUE(std::isfinite(won.deviation) && std::isfinite(lost.volatility)) << gap;
        }
    }
}

TEST(Glicko, LongStreaksOfWinsAndLossesDoNotRunAway) {
    Rating one;
    Rating other;
    for (int game = 0; game < 20'000; ++game) {
        const double score = game / 20 % 2;
        const Rating before = one;
        one = after_game(one, other, score);
        other = after_game(other, before, 1 - score);
    }
    EXPECT_NEAR(one.value, 1500, 500);
    EXPECT_LE(one.volatility, 0.1);
}

}  // namespace
}  // namespace cathedral::server
