#include "tools/tournament/ratings.hpp"

#include <gtest/gtest.h>

#include <cmath>

#include "base/random.hpp"

namespace cathedral::tournament {
namespace {

using Known = std::vector<std::optional<double>>;

Crosstable empty_table(std::size_t bots) { return {bots, std::vector<arena::Tally>(bots)}; }

void set_pair(Crosstable& table, std::size_t one, std::size_t other, const arena::Tally& tally) {
    table[one][other] = tally;
    table[other][one] = {tally.losses, tally.draws, tally.wins};
}

TEST(Ratings, OfTwoBotsFollowFromTheScoreWithOneMoreDraw) {
    for (const arena::Tally tally : {arena::Tally{7, 1, 2}, {5, 0, 5}, {10, 0, 0}, {0, 0, 1}, {300, 0, 100}}) {
        Crosstable table = empty_table(2);
        set_pair(table, 0, 1, tally);
        const auto ratings = fit_ratings(table, Known(2));
        const double odds = (tally.points() + 0.5) / (tally.count() - tally.points() + 0.5);
        EXPECT_NEAR(ratings[0].value - ratings[1].value, 400 * std::log10(odds), 1);
        EXPECT_NEAR(ratings[0].value + ratings[1].value, 0, 1e-6);
    }
}

TEST(Ratings, StayFiniteAndInOrderWhenEveryPairIsASweep) {
    constexpr std::size_t bots = 20;
    Crosstable table = empty_table(bots);
    for (std::size_t one = 0; one < bots; ++one)
        for (std::size_t other = one + 1; other < bots; ++other) set_pair(table, one, other, {5000, 0, 0});
    const auto ratings = fit_ratings(table, Known(bots));
    for (std::size_t bot = 1; bot < bots; ++bot) {
        EXPECT_GT(ratings[bot - 1].value, ratings[bot].value + 400);
        EXPECT_TRUE(std::isfinite(ratings[bot].low) && std::isfinite(ratings[bot].high));
    }
}

TEST(Ratings, AreMeasuredFromAnchorsWhichStayPut) {
    Crosstable table = empty_table(3);
    set_pair(table, 0, 1, {76, 0, 24});
    set_pair(table, 0, 2, {24, 0, 76});
    const auto ratings = fit_ratings(table, {std::nullopt, 1000, 1400});
    EXPECT_NEAR(ratings[0].value, 1200, 0.01);
    EXPECT_NEAR(ratings[0].high, 1256, 1);
    EXPECT_EQ(ratings[1].low, 1000);
    EXPECT_EQ(ratings[2].high, 1400);
}

TEST(Ratings, SayNothingOfABotThatHasNotPlayedAndIgnoreIt) {
    Crosstable table = empty_table(3);
    set_pair(table, 0, 1, {6, 0, 4});
    const auto ratings = fit_ratings(table, Known(3));
    EXPECT_GT(ratings[2].high, 5000);
    EXPECT_LT(ratings[0].high, 200);
}

TEST(Ratings, HaveIntervalsThatHoldTheTruthNineteenTimesInTwenty) {
    const std::vector<double> truth{-300, -100, 0, 150, 250};
    constexpr int trials = 400;
    Random random(1);
    int held = 0;
    for (int trial = 0; trial < trials; ++trial) {
        Crosstable table = empty_table(truth.size());
        for (std::size_t one = 0; one < truth.size(); ++one) {
            for (std::size_t other = one + 1; other < truth.size(); ++other) {
                arena::Tally tally;
                while (tally.count() < 10)
                    tally.add(random.fraction() < arena::score_for(truth[one] - truth[other]) ? 1 : -1);
                set_pair(table, one, other, tally);
            }
        }
        const auto ratings = fit_ratings(table, Known(truth.size()));
        for (std::size_t bot = 0; bot < truth.size(); ++bot)
            held += ratings[bot].low <= truth[bot] && truth[bot] <= ratings[bot].high ? 1 : 0;
    }
    EXPECT_NEAR(held / static_cast<double>(trials * truth.size()), 0.95, 0.02);
}

}  // namespace
}  // namespace cathedral::tournament
