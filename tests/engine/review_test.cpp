#include "engine/review.hpp"

#include <gmock/gmock.h>

#include "solver/solver.hpp"
#include "support/positions.hpp"
#include "support/random_rounds.hpp"

namespace cathedral::test {
namespace {

// Loose play from an endgame, so that there are errors to find.
Match played_out(std::uint64_t seed) {
    Match match(endgame(seed, 36));
    Engine engine({.seed = seed});
    while (!match.position().is_over()) match.play(engine.choose(match.position(), {.playouts = 4}));
    return match;
}

TEST(Review, WhateverIsProvenAgreesWithTheSolver) {
    Solver solver;
    int proven = 0;
    int errors = 0;
    for (int seed = 0; seed < soaked(30); ++seed) {
        SCOPED_TRACE("seed " + std::to_string(seed));
        const Match match = played_out(seed);
        Engine engine;
        const auto judgements = review_round(engine, {.playouts = 100, .lines = 3}, match, 0, [] {});
        for (std::size_t index = 0; index < judgements.size(); ++index) {
            const Judgement& judgement = judgements[index];
            if (!judgement.proven) continue;
            const Position& position = match.round().position_before(index);
            EXPECT_EQ(judgement.margin, solver.value_after(position, match.round().turns()[index]));
            EXPECT_EQ(judgement.margin + judgement.loss, solver.value(position));
            ++proven;
            errors += judgement.loss > 0 ? 1 : 0;
        }
    }
    if (!has_whole_samples) return;
    EXPECT_GT(proven, 50);
    EXPECT_GT(errors, 2);
}

TEST(Analysis, ProvenFiguresAgreeWithTheSolverAndAllFollowTheOrder) {
    Solver solver;
    int proven_but_unsolved = 0;
    for (int seed = 0; seed < soaked(40); ++seed) {
        SCOPED_TRACE("seed " + std::to_string(seed));
        const Position position = endgame(seed, 32 + seed % 8);
        if (position.is_over()) continue;
        const std::optional<int> lead = seed % 2 == 0 ? std::nullopt : std::optional(seed % 7 - 3);
        const Analysis analysis = Engine().analyze(position, {.playouts = 150, .lead = lead, .lines = 5});
        EXPECT_TRUE(std::is_sorted(analysis.candidates.begin(), analysis.candidates.end(),
                                   [](const Candidate& a, const Candidate& b) { return a.margin > b.margin; }));
        for (const Candidate& candidate : analysis.candidates) {
            if (!candidate.proven) continue;
            EXPECT_EQ(candidate.margin, solver.value_after(position, candidate.turn));
            proven_but_unsolved += analysis.solved ? 0 : 1;
        }
        const Evaluation value = evaluate(position, analysis, position.mover()).value();
        EXPECT_TRUE(!value.proven || value.margin == solver.value(position));
    }
    if (!has_whole_samples) return;
    EXPECT_GT(proven_but_unsolved, 0);
}

TEST(Review, GradesFollowTheLoss) {
    const Position position = opening();
    const Turn best = parse_turn(position, "a1");
    const Turn played = parse_turn(position, "a2");
    const Analysis before{.candidates = {{.turn = best, .margin = 3, .proven = true}}};
    const auto judged = [&](double opponents_margin) {
        return judge(position, played, before, {.candidates = {{.margin = opponents_margin}}, .solved = true}).value();
    };
    EXPECT_EQ(judged(-4).loss, 0);
    EXPECT_EQ(judged(-2.1).grade, Grade::good);
    EXPECT_EQ(judged(-2).grade, Grade::slip);
    EXPECT_EQ(judged(-1).grade, Grade::mistake);
    EXPECT_EQ(judged(2).grade, Grade::blunder);
    EXPECT_FALSE(judged(2).proven);
    EXPECT_EQ(judge(position, best, before, {}).value().grade, Grade::best);
    EXPECT_FALSE(judge(position, played, before, {}));
}

TEST(Review, ASetUpRoundStandsAlone) {
    EXPECT_EQ(review_lead(Match(parse_rules("rounds=1")), 0, dark), 0);
    EXPECT_EQ(review_lead(Match(after_moves("g2,g3,f4,g4,h4,g5", "rounds=1")), 0, dark), std::nullopt);
    EXPECT_EQ(review_lead(Match(), 0, dark), std::nullopt);
}

}  // namespace
}  // namespace cathedral::test
