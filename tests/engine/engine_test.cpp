#include "engine/engine.hpp"

#include <gtest/gtest.h>

#include <set>

#include "engine/levels.hpp"
#include "engine/positions.hpp"
#include "engine/solver/solver.hpp"
#include "rules/input_error.hpp"
#include "support/random_rounds.hpp"

namespace cathedral::test {
namespace {

int exact_margin_of(const Position& position, Move move, Solver& solver) {
    Position after = position;
    after.play(move);
    const int margin = after.is_over() ? after.margin(after.mover()) : solver.value(after).value();
    return after.mover() == position.mover() ? margin : -margin;
}

void expect_legal_lines(const Position& position, const Analysis& analysis) {
    ASSERT_FALSE(analysis.candidates.empty());
    std::set<Move> distinct;
    for (const Candidate& candidate : analysis.candidates) {
        EXPECT_TRUE(distinct.insert(candidate.move).second);
        EXPECT_TRUE(candidate.win_chance >= 0 && candidate.win_chance <= 1) << candidate.win_chance;
        ASSERT_TRUE(!candidate.line.empty() && candidate.line.front() == candidate.move);
        Position line = position;
        for (const Move move : candidate.line) {
            ASSERT_TRUE(line.is_legal(move));
            line.play(move);
        }
    }
}

// The margin of `first` over a two-round match.
int match_margin(const Request& first, const Request& second, std::uint64_t seed) {
    Engine engine({.seed = seed});
    int margin = 0;
    for (const Colour starter : both_colours) {
        Position position({}, starter);
        while (!position.is_over()) position.play(engine.choose(position, position.mover() == dark ? first : second));
        margin += position.margin(dark);
    }
    return margin;
}

TEST(Engine, GivesLegalMovesAndLinesUnderEveryRuleSet) {
    for (int seed = 0; seed < soaked(25); ++seed) {
        const Round round = random_round(seed);
        Engine engine({.seed = static_cast<std::uint64_t>(seed)});
        for (std::size_t ply = seed % 4; ply < round.turns().size(); ply += 4) {
            const Position& position = round.position_before(ply);
            SCOPED_TRACE(to_string(position.rules()) + ", seed " + std::to_string(seed));
            EXPECT_TRUE(position.is_legal(engine.choose(position, level_request(lowest_level))));
            expect_legal_lines(position, engine.analyze(position, {.playouts = 20, .lines = 3}));
        }
    }
}

TEST(Engine, AnswersDependOnlyOnSeedPositionAndRequest) {
    const Request request{.playouts = 300, .lines = 5};
    const Analysis fresh = Engine({.seed = 7}).analyze(opening(), request);
    Engine used({.seed = 7, .memory_megabytes = 64});
    used.choose(opening(), {.movetime = std::chrono::milliseconds(5)});
    const Analysis again = used.analyze(opening(), request);
    EXPECT_EQ(fresh.playouts, 300U);
    ASSERT_EQ(again.candidates.size(), 5U);
    for (std::size_t i = 0; i < 5; ++i) {
        EXPECT_EQ(again.candidates[i].line, fresh.candidates[i].line);
        EXPECT_EQ(again.candidates[i].margin, fresh.candidates[i].margin);
    }
    EXPECT_EQ(again.ownership, fresh.ownership);
    EXPECT_EQ(used.choose(opening(), request), fresh.candidates.front().move);
}

TEST(Engine, SeedsVaryThePlay) {
    std::set<Move> moves;
    for (std::uint64_t seed = 0; seed < 20; ++seed)
        moves.insert(Engine({.seed = seed}).choose(Position(), {.playouts = 8}));
    EXPECT_GT(moves.size(), 1U);
}

TEST(Engine, StopsAtOnceWithALegalMove) {
    for (const int polls_allowed : {0, 1, 50}) {
        int polls = 0;
        const Analysis analysis =
            Engine().analyze(opening(), {.should_stop = [&] { return polls++ >= polls_allowed; }});
        EXPECT_EQ(polls, polls_allowed + 1);
        EXPECT_LE(analysis.playouts, static_cast<std::uint64_t>(polls_allowed));
        expect_legal_lines(opening(), analysis);
    }
}

TEST(Engine, HasNothingToSayOfAFinishedRound) {
    const Position finished = random_round(1).position();
    EXPECT_TRUE(Engine().analyze(finished, {.playouts = 10}).candidates.empty());
    EXPECT_THROW(Engine().choose(finished, {.playouts = 10}), std::logic_error);
}

TEST(Engine, TakesTheWholeCityWhenItCan) {
    const Position position = after_moves("g2,g3,f4,g4,h4,g5 b8,c8,c9,d9,d10 a8,a9,a10");
    const Analysis analysis = Engine().analyze(position, {.playouts = 400});
    Position after = position;
    after.play(analysis.candidates.front().move);
    EXPECT_EQ(count(after.open_ground()), 0);
    EXPECT_GT(analysis.candidates.front().margin, 30);
    EXPECT_EQ(analysis.ownership[parse_square("j1")], 1);
}

TEST(Engine, ProvenValuesAreTheSolvers) {
    Solver solver;
    int proven = 0;
    for (std::uint64_t seed = 0; seed < 12; ++seed) {
        const Position position = endgame(seed, 14);
        if (position.is_over()) continue;
        const Analysis analysis = Engine().analyze(position, {.lines = 3});
        expect_legal_lines(position, analysis);
        EXPECT_EQ(analysis.candidates.front().margin, solver.value(position).value());
        for (const Candidate& candidate : analysis.candidates) {
            EXPECT_TRUE(candidate.proven);
            EXPECT_EQ(candidate.margin, exact_margin_of(position, candidate.move, solver));
            ++proven;
        }
    }
    EXPECT_GT(proven, 20);
}

TEST(Engine, PlaysForEverySquareWhenTheMatchIsDecided) {
    Solver solver;
    for (std::uint64_t seed = 0; seed < 8; ++seed) {
        const Position position = endgame(seed, 14);
        for (const int lead : {-45, 45}) {
            const Move move = Engine().choose(position, {.playouts = 20000, .lead = lead});
            EXPECT_EQ(exact_margin_of(position, move, solver), solver.value(position).value()) << seed;
        }
    }
}

TEST(Engine, WinningChanceFollowsTheLead) {
    const auto chance = [](const Position& position, int lead) {
        return Engine().analyze(position, {.playouts = 100, .lead = lead}).candidates.front().win_chance;
    };
    for (const Position& position : {opening(), after_moves("g2,g3,f4,g4,h4,g5")}) {
        EXPECT_LT(chance(position, -25), 0.05);
        EXPECT_GT(chance(position, 25), 0.95);
    }
}

TEST(Engine, KeepsSearchingWhenItsMemoryIsFull) {
    // One megabyte holds about a thousand positions.
    const Analysis analysis = Engine({.memory_megabytes = 1}).analyze(opening(), {.playouts = 6000, .lines = 200});
    expect_legal_lines(opening(), analysis);
    std::uint64_t remembered = 0;
    for (const Candidate& candidate : analysis.candidates) remembered += candidate.playouts;
    EXPECT_EQ(remembered, 6000U);
}

TEST(Engine, ThreadsShareOneSearch) {
    Engine engine({.threads = 3, .memory_megabytes = 2});
    for (const Position& position : {opening(), endgame(3, 45)}) {
        const Analysis analysis = engine.analyze(position, {.playouts = 3000, .lines = 4});
        expect_legal_lines(position, analysis);
        EXPECT_GE(analysis.playouts, 3000U);
        EXPECT_LE(analysis.playouts, 3002U);
    }
}

TEST(Engine, CarriesASearchOnToTheNextMove) {
    const auto for_polls = [](int polls) { return Request{.should_stop = [polls]() mutable { return polls-- == 0; }}; };
    Engine engine;
    const Candidate expected = engine.analyze(opening(), for_polls(2000)).candidates.front();
    Position next = opening();
    next.play(expected.move);
    EXPECT_GT(engine.analyze(next, for_polls(10)).candidates.front().line.size(),
              Engine().analyze(next, for_polls(4)).candidates.front().line.size());
}

TEST(Engine, RefusesBadSettings) {
    for (const char* tuning : {"exploration", "nonsense=1", "width=0", "width=", "width=nan", "width=3x"})
        EXPECT_THROW(Engine({.tuning = tuning}), InputError) << tuning;
    EXPECT_THROW(Engine({.weights = "cathedral weights 2\n"}), InputError);
    EXPECT_THROW(Engine({.weights = "cathedral weights 1\nshort"}), InputError);
    EXPECT_THROW(level_request(0), InputError);
    EXPECT_THROW(level_request(9), InputError);
    EXPECT_EQ(Engine({.tuning = "root-width=2"}).analyze(opening(), {.playouts = 50, .lines = 9}).candidates.size(),
              2U);
}

TEST(Levels, HigherOnesWin) {
    for (const int level : {1, 3}) {
        int margin = 0;
        for (std::uint64_t seed = 0; seed < 4; ++seed)
            margin += match_margin(level_request(level + 2), level_request(level), seed);
        EXPECT_GT(margin, 0) << level;
    }
}

}  // namespace
}  // namespace cathedral::test
