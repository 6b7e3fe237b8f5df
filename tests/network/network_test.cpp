#include <gtest/gtest.h>

#include <algorithm>
#include <cmath>

#include "base/input_error.hpp"
#include "base/portable_math.hpp"
#include "network/evaluator.hpp"
#include "network/weights.hpp"
#include "solver/solver.hpp"
#include "support/positions.hpp"
#include "support/random_rounds.hpp"

namespace cathedral::test {
namespace {

TEST(PortableMath, AgreesWithTheLibrary) {
    for (int step = -790; step <= 790; ++step) {
        const float x = static_cast<float>(step) / 10;
        EXPECT_NEAR(portable_exp(x) / std::exp(x), 1, 1e-5) << x;
        EXPECT_NEAR(portable_log(std::exp(x)), x, 2e-5) << x;
    }
}

TEST(Weights, SurviveTheirFile) {
    const network::Weights& original = network::built_in_weights();
    const auto copy = network::decode_weights(encode_weights(original));
    EXPECT_TRUE(std::equal(original.values().begin(), original.values().end(), copy->values().begin()));
    EXPECT_LT(*std::min_element(original.values().begin(), original.values().end()), 0);
}

TEST(Evaluator, RatesExactlyTheLegalMoves) {
    Evaluator evaluator(network::built_in_weights());
    for (int seed = 0; seed < soaked(20); ++seed) {
        const Round round = random_round(seed);
        for (std::size_t ply = 0; ply < round.turns().size(); ++ply) {
            const Position& position = round.position_before(ply);
            std::vector<Move> legal;
            position.legal_moves().for_each([&](Move move) { legal.push_back(move); });
            std::vector<Move> rated;
            for (const RatedMove& move : evaluator.rate_moves(position))
                if (std::isfinite(move.logit)) rated.push_back(move.move);
            ASSERT_EQ(rated, legal);
        }
    }
}

TEST(Evaluator, ComesCloseToExactValues) {
    Evaluator evaluator(network::built_in_weights());
    Solver solver;
    constexpr int positions = 40;
    float error = 0;
    for (int seed = 0; seed < positions; ++seed) {
        const Position position = endgame(seed, 14);
        error += std::abs(evaluator.estimate(position).margin - static_cast<float>(solver.value(position).value()));
    }
    EXPECT_LT(error / positions, 1.5);
}

TEST(KeepBest, MatchesAFullSort) {
    Random random(1);
    for (int trial = 0; trial < 300; ++trial) {
        std::vector<RatedMove> moves(1 + random.below(400));
        for (std::size_t i = 0; i < moves.size(); ++i)
            moves[i] = {Move::from_id(static_cast<int>(i)), static_cast<float>(random.below(1 + trial))};
        std::vector<RatedMove> sorted = moves;
        std::stable_sort(sorted.begin(), sorted.end(), [](auto a, auto b) { return a.logit > b.logit; });
        const std::size_t wanted = 1 + random.below(60);
        const auto best = keep_best(moves, wanted);
        ASSERT_EQ(best.size(), std::min(wanted, sorted.size()));
        for (std::size_t i = 0; i < best.size(); ++i) ASSERT_EQ(best[i].move, sorted[i].move);
    }
}

TEST(Weights, OfAnotherVersionOrLengthAreRefused) {
    std::string file = encode_weights(network::built_in_weights());
    EXPECT_THROW(network::decode_weights(file.substr(0, file.size() - 2)), InputError);
    for (const char version : {'1', '3'}) {
        file[file.find('\n') - 1] = version;
        EXPECT_THROW(network::decode_weights(file), InputError);
    }
}

}  // namespace
}  // namespace cathedral::test
