#include "tools/costs/fit.hpp"

#include <gtest/gtest.h>

#include "tools/costs/cost_learner.hpp"

namespace cathedral::costs {
namespace {

TEST(CostFit, LearnsTrueCostsFromSearchesThatWereCutShort) {
    Random random(1);
    std::deque<Sample> samples;
    for (int i = 0; i < 500; ++i) {
        Sample& sample = samples.emplace_back();
        sample.features[0] = static_cast<float>(random.below(10));
        sample.is_exact = i % 2 == 0;
        sample.cost = sample.is_exact ? 10 + sample.features[0] : 1;
    }
    Fit fit(prover::built_in_costs().rough, samples);
    fit.run(100, 0.02F, random);
    for (const float feature : {2.F, 7.F}) EXPECT_NEAR(fit.network()({feature}), 10 + feature, 0.5);
}

TEST(CostLearner, ChangesTheModelTheSameWayForTheSameSeed) {
    const auto learned = [](std::uint64_t seed) {
        CostLearner learner(prover::built_in_costs(), seed);
        EXPECT_GT(learner.learn(20'000).settled, 0);
        return checksum(encode_costs(learner.model()));
    };
    const std::uint64_t first = learned(1);
    EXPECT_EQ(learned(1), first);
    EXPECT_NE(learned(2), first);
}

}  // namespace
}  // namespace cathedral::costs
