#include "tools/costs/fit.hpp"

#include <gtest/gtest.h>

#include "notation/moves.hpp"
#include "prover/replies.hpp"
#include "tools/costs/cost_learner.hpp"
#include "tools/costs/perceptron_fit.hpp"

namespace cathedral::costs {
namespace {

TEST(PerceptronFit, LearnsTrueCostsFromSearchesThatWereCutShort) {
    std::vector<prover::QuickFeatures> inputs(10);
    for (std::size_t i = 0; i < inputs.size(); ++i) inputs[i][0] = static_cast<float>(i);
    PerceptronFit fit(prover::built_in_costs().rough, std::span<const prover::QuickFeatures>(inputs));
    for (int batch = 300; batch > 0; --batch) {
        for (const prover::QuickFeatures& input : inputs) {
            fit.add(input, {10 + input[0], true});
            fit.add(input, {1, false});
        }
        fit.take_step(0.0001F * static_cast<float>(batch));
    }
    for (const float feature : {2.F, 7.F}) EXPECT_NEAR(fit.network()({feature}), 10 + feature, 0.5);
}

Position opening(std::string_view last_moves = "") {
    Round round{Position()};
    play_moves(round, "f1,e2,f2,g2,h2,f3 e8,d9,e9,f9,e10 d5,c6,d6,b7,c7 i5,h6,i6,j6,h7 j9 " + std::string(last_moves));
    return round.position();
}

// They have the same quick features, so only the network can tell the two apart.
TEST(CostFit, TeachesTheNetworkWhatThePerceptronReads) {
    const prover::QuickFeatures quick = prover::quick_features_of({opening("a1"), dark, 1}, opening("a1"), {});
    Samples samples;
    samples.outcomes = {{{opening("a1"), quick, dark, 1}, {2, true}}, {{opening("j1"), quick, dark, 1}, {9, true}}};
    prover::CostModel model = prover::built_in_costs();
    const auto guess_after = [&](std::string_view move) {
        Evaluator evaluator(*model.for_loser);
        const Position position = opening(move);
        const float lead = prover::lead_in(position, evaluator.estimate(position).margin, dark, 1);
        return model.careful(prover::features_of(quick, lead, 1, evaluator.head_of(position)));
    };
    ASSERT_LT(guess_after("j1") - guess_after("a1"), 1);
    Random random(1);
    fit_careful(model, samples, 100, random);
    EXPECT_GT(guess_after("j1") - guess_after("a1"), 4);
    EXPECT_NE(encode_weights(*model.for_loser), encode_weights(*prover::built_in_costs().for_loser));
}

TEST(CostFit, ComesToFavourTheCheapestTry) {
    const Position position = opening();
    const Move cheap = parse_turn(position, "a1,b1,a2,b2").move;
    Sampler sampler(1);
    sampler.compared_tries(position, {{{parse_turn(position, "f7,g7").move, 12}, {cheap, 8}}});
    prover::CostModel model = prover::built_in_costs();
    const auto favourite = [&] { return prover::favourite_of(Evaluator(*model.for_winner).rate_moves(position)); };
    ASSERT_NE(favourite(), cheap);
    Random random(1);
    fit_tries(model, sampler.samples(), 130, random);
    EXPECT_EQ(favourite(), cheap);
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
