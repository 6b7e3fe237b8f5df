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

TEST(Sampling, OneGroupHasItsMeanAndTheTextbookInterval) {
    // 100 samples with a mean of 10 and a variance of 1.
    std::vector<std::vector<double>> groups(1);
    for (int i = 0; i < 50; ++i) groups[0].insert(groups[0].end(), {9, 11});
    const Interval mean = means_of(groups).sum;
    EXPECT_NEAR(mean.value, 10, 1e-9);
    EXPECT_NEAR(mean.low, 10 - 0.196, 0.025);
    EXPECT_NEAR(mean.high, 10 + 0.196, 0.025);
}

TEST(Sampling, ARareLargeSampleCountsForEveryGroup) {
    const Means means = means_of(std::vector<std::vector<double>>{{1, 1, 1, 10'000}, {20, 20, 20, 20}});
    const double smear = (3 * 0.1 + 1000 + 4 * 1) / 8;
    EXPECT_NEAR(means.groups[0].typical, 10, 1e-6);
    EXPECT_NEAR(means.groups[0].value, 10 * smear, 1e-6);
    EXPECT_NEAR(means.groups[1].value, 20 * smear, 1e-6);
    EXPECT_NEAR(means.groups[1].low, 20, 1e-6);
    EXPECT_NEAR(means.sum.value, 30 * smear, 1e-6);
    EXPECT_NEAR(means.largest_share, 1000 / 8.0 / smear, 1e-6);
}

}  // namespace

}  // namespace cathedral::proof
