#include "tools/proof/sampling.hpp"

#include <gtest/gtest.h>

namespace cathedral::proof {

namespace {

TEST(Sampling, EachItemCountsOnceOnAverageHoweverUnevenTheSizes) {
    const std::vector<double> sizes{1, 1e9, 5, 3e8, 1, 2e7, 40, 1};
    constexpr int runs = 20'000;
    std::vector<double> counted(sizes.size());
    int largest_drawn = 0;
    Random random(1);
    for (int run = 0; run < runs; ++run) {
        const std::vector<Draw> draws = draw_some(sizes, 3, random);
        ASSERT_LE(draws.size(), 3U);
        for (const Draw& draw : draws) {
            counted[draw.index] += draw.weight / runs;
            largest_drawn += draw.index == 1 ? 1 : 0;
        }
    }
    for (const double count : counted) EXPECT_NEAR(count, 1, 0.07);
    EXPECT_EQ(largest_drawn, runs);
}

TEST(Sampling, TheIntervalOfASumOfMeansIsTheTextbookOne) {
    // Two groups of 100, with means of 1 and 10, and variances of 1.
    std::vector<std::vector<double>> groups(2);
    for (int i = 0; i < 50; ++i) {
        groups[0].insert(groups[0].end(), {0, 2});
        groups[1].insert(groups[1].end(), {9, 11});
    }
    const Interval sum = sum_of_means(groups);
    EXPECT_DOUBLE_EQ(sum.value, 11);
    EXPECT_NEAR(sum.low, 11 - 0.277, 0.03);
    EXPECT_NEAR(sum.high, 11 + 0.277, 0.03);
}

}  // namespace

}  // namespace cathedral::proof
