#include <gtest/gtest.h>

#include <algorithm>
#include <cmath>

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

template <class Visit>
void for_random_positions(int rounds, Visit visit) {
    for (int seed = 0; seed < soaked(rounds); ++seed) {
        const Round round = random_round(seed);
        SCOPED_TRACE("seed " + std::to_string(seed));
        for (std::size_t ply = 0; ply < round.turns().size(); ++ply) visit(round.position_before(ply));
    }
}

using Ratings = std::vector<std::pair<Move, float>>;

Ratings copy_of(std::span<const RatedMove> moves) {
    Ratings ratings;
    for (const RatedMove& rated : moves) ratings.emplace_back(rated.move, rated.logit);
    return ratings;
}

TEST(Evaluator, RatesExactlyTheLegalMoves) {
    Evaluator evaluator(network::built_in_weights());
    for_random_positions(20, [&](const Position& position) {
        std::vector<Move> legal;
        position.legal_moves().for_each([&](Move move) { legal.push_back(move); });
        std::vector<Move> rated;
        for (const RatedMove& move : evaluator.rate_moves(position))
            if (std::isfinite(move.logit)) rated.push_back(move.move);
        ASSERT_EQ(rated, legal);
    });
}

TEST(Evaluator, LeavesOutMovesOnlyWhenItHasEnoughOthers) {
    constexpr std::size_t enough = 40;
    Evaluator evaluator(network::built_in_weights());
    std::size_t left_out = 0;
    for_random_positions(20, [&](const Position& position) {
        const Ratings all = copy_of(evaluator.rate_moves(position));
        const Ratings some = copy_of(evaluator.rate_moves(position, enough));
        ASSERT_TRUE(std::includes(all.begin(), all.end(), some.begin(), some.end()));
        ASSERT_GE(some.size(), std::min(all.size(), enough / 4));
        left_out += all.size() - some.size();
    });
    EXPECT_GT(left_out, 0U);
}

TEST(Evaluator, AnswersAlikeWithAnyCache) {
    Evaluator small(network::built_in_weights());
    Evaluator large(network::built_in_weights(), 1 << 16);
    for (int seed = 0; seed < soaked(10); ++seed) {
        const Round round = random_round(seed);
        Random random(seed);
        for (int look = 0; look < 60; ++look) {
            const Position& position = round.position_before(random.below(static_cast<int>(round.turns().size())));
            Evaluator fresh(network::built_in_weights());
            for (Evaluator* used : {&small, &large}) {
                ASSERT_EQ(used->estimate(position).margin, fresh.estimate(position).margin) << seed;
                ASSERT_EQ(copy_of(used->rate_moves(position)), copy_of(fresh.rate_moves(position))) << seed;
            }
        }
    }
}

// The features are found for many moves at once. This finds them one by one, from the rules.
TEST(MoveFeatures, AgreeWithTheRules) {
    std::array<network::MoveFeatures, network::max_moves> described;
    int guessed = 0;
    int guessed_wrong = 0;
    for_random_positions(40, [&](const Position& position) {
        const Rules& rules = position.rules();
        const Bitboard home = position.territory(position.mover());
        const Bitboard walls =
            position.buildings(position.mover()) | (rules.cathedral_bounds_areas() ? position.cathedral() : 0);
        const Bitboard ground = all_squares & ~walls;
        for (const auto& features : std::span(described).first(network::describe_moves(position, described))) {
            const Bitboard built = features.move.squares();
            const int contacts = std::clamp(euler_number(ground & ~built) - euler_number(ground) + 1, 0, 3);
            ASSERT_EQ(features.placing, index_of(features.move.kind()) * network::contact_levels + contacts);
            const bool closes = contacts >= 2 && (built & home) == 0;
            const Claims claims = closes ? position.claims_of(features.move) : Claims{};
            const bool is_right = std::min<int>(features.gain, 12) == std::min(count(claims.territory & ~home), 12) &&
                                  features.captured == std::min(count(claims.captured), largest_piece_size);
            const bool is_guess = closes && !rules.judges_areas_alone();
            ASSERT_TRUE(is_right || is_guess) << to_string(features.move);
            guessed += is_guess ? 1 : 0;
            guessed_wrong += is_right ? 0 : 1;
        }
    });
    if (has_whole_samples) {
        EXPECT_LT(guessed_wrong, guessed / 50);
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

}  // namespace
}  // namespace cathedral::test
