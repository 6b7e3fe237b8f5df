#include "engine/engine.hpp"

#include <gtest/gtest.h>

#include <set>

#include "base/input_error.hpp"
#include "engine/book/advice.hpp"
#include "engine/levels.hpp"
#include "notation/position_string.hpp"
#include "rules/match.hpp"
#include "rules/random_move.hpp"
#include "solver/solver.hpp"
#include "support/positions.hpp"
#include "support/random_rounds.hpp"

namespace cathedral::test {
namespace {

int exact_margin_of(const Position& position, const Turn& turn, Solver& solver) {
    Position after = position;
    after.play(turn);
    const int margin = solver.value(after).value();
    return after.mover() == position.mover() ? margin : -margin;
}

void expect_legal_lines(const Position& position, const Analysis& analysis) {
    ASSERT_FALSE(analysis.candidates.empty());
    std::set<std::string> distinct;
    for (const Candidate& candidate : analysis.candidates) {
        EXPECT_TRUE(distinct.insert(to_string(candidate.turn)).second);
        EXPECT_TRUE(candidate.win_chance >= 0 && candidate.win_chance <= 1) << candidate.win_chance;
        ASSERT_TRUE(!candidate.line.empty() && candidate.line.front().turn == candidate.turn);
        Round line(position);
        for (const LineStep& step : candidate.line) {
            EXPECT_EQ(line.position().to_move(), step.mover);
            ASSERT_NO_THROW(line.play(step.turn));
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
            for (const int level : {0, 1})
                EXPECT_TRUE(position.is_legal(engine.choose(position, level_request(level)).move));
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
    EXPECT_EQ(used.choose(opening(), request), fresh.candidates.front().turn);
}

TEST(Engine, SeedsVaryThePlay) {
    std::set<Move> moves;
    for (std::uint64_t seed = 0; seed < 20; ++seed)
        moves.insert(Engine({.seed = seed}).choose(Position(), {.playouts = 8}).move);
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
    after.play(analysis.candidates.front().turn);
    EXPECT_EQ(count(after.open_ground()), 0);
    EXPECT_GT(analysis.candidates.front().margin, 30);
    EXPECT_EQ(analysis.ownership[parse_square("j1")], 1);
}

// An analysis with no limit must end with the very best turns, and one cut short must claim nothing false.
void expect_exact_analysis(const Position& position) {
    SCOPED_TRACE(to_string(position.rules()) + " " + to_position_string(position));
    Solver solver;
    const std::vector<TurnValue> truth = solver.turn_values(position);
    const Analysis whole = Engine().analyze(position, {.lines = 3});
    expect_legal_lines(position, whole);
    ASSERT_EQ(whole.candidates.size(), std::min<std::size_t>(3, truth.size()));
    for (std::size_t rank = 0; rank < whole.candidates.size(); ++rank) {
        EXPECT_TRUE(whole.candidates[rank].proven);
        EXPECT_EQ(whole.candidates[rank].margin, truth[rank].margin.lower);
    }
    for (const char* tuning : {"", "solver_open_squares=-100,root_solver_nodes_per_playout=1"}) {
        const Analysis partial = Engine({.tuning = tuning}).analyze(position, {.playouts = 300, .lines = 20});
        for (const Candidate& candidate : partial.candidates)
            EXPECT_TRUE(!candidate.proven || candidate.margin == exact_margin_of(position, candidate.turn, solver));
    }
    EXPECT_EQ(exact_margin_of(position, Engine().choose(position, {}), solver), truth.front().margin.lower);
}

TEST(Engine, ProvenValuesAreTheSolvers) {
    for (std::uint64_t seed = 0; seed < 10; ++seed) expect_exact_analysis(endgame(seed, 14));
    for (int seed = 0; seed < soaked(60); ++seed) {
        const Round round = random_round(seed);
        const Position& late = round.position_before(round.turns().size() - 3);
        if (late.legal_move_count() < 30) expect_exact_analysis(late);
    }
}

TEST(Engine, KnowsThatACaptureMayBeLeft) {
    const Position wood = parse_position(parse_rules("wood"),
                                         "v1.1bbbfZZ2J-3fffwwJJ-ccc1fYYww1-cMc1K1YYw1-1MMKKK1yy1-1M1TK1yy1I-2zzK1StII-"
                                         "T2BBBS3-tCCCs1i1QQ-1C1Cs1iiQQ.light");
    expect_exact_analysis(wood);
    Position next = wood;
    next.play(parse_turn(wood, "h2,h3,i3"));
    EXPECT_EQ(to_string(Engine().choose(next, level_request(highest_level))), "b3,c3,a4,b4,a5/c4");
    expect_exact_analysis(next);
    expect_exact_analysis(parse_position(parse_rules("tabletop"),
                                         "v1.xt1mtBBB2-jj1mm3y1-Jj1mTbbbyy-JJ3S1ccy-z2AASZZc1-z1AA1K1cc1-1F1A1K2II-"
                                         "FFFMKKK2I-XFMMiKT1s1-XXXMii2s1.dark"));
}

TEST(Engine, FindsGoodTurnsThatTheSearchOverlooked) {
    expect_exact_analysis(parse_position(
        {},
        "v1.yYY2TK2t-yyYY1KKKK1-xymmm1KM2-zzjmWtMMM1-1jjWWb3T-2WW1b2cc-1BBB1bZ1cx-1s2A1Z1cc-1s1AAAii1I-SS3Ai1II.dark"));
}

TEST(Engine, PlaysForEverySquareWhenTheMatchIsDecided) {
    Solver solver;
    for (std::uint64_t seed = 0; seed < 8; ++seed) {
        const Position position = endgame(seed, 14);
        for (const int lead : {-45, 45}) {
            const Turn turn = Engine().choose(position, {.playouts = 20000, .lead = lead});
            EXPECT_EQ(exact_margin_of(position, turn, solver), solver.value(position).value()) << seed;
        }
    }
}

TEST(Engine, ABriskSearchStopsAtAClearMoveOnlyUnderAnOpenWall) {
    const std::string early = "b5,b6,a7,b7,c7,b8 i4,h5,i5,j5,h6 f2,e3,f3,g3,f4";
    const std::string late =
        "f3,f4,e5,f5,g5,f6 b6,a7,b7,c7,b8 f8,e9,f9,g9,f10 h6,h7,i7,i8,j8 f1,e2,f2,g2,g3 d8,c9,d9,d10,e10 g8,h8,h9,i9 "
        "d1,e1,d2,d3,e3 b2,b3,c3,c4,d4 i3,j3,h4,i4 a5,b5,c5,a6,c6 h1,h2,h3";
    // The search asks whether to stop before each playout.
    const auto search = [](const std::string& moves, std::string_view rules, bool brisk) {
        int asked = 0;
        const Request request{.playouts = 4000, .brisk = brisk, .should_stop = [&] { return ++asked < 0; }};
        const Turn turn = Engine().choose(after_moves(moves, rules), request);
        return std::pair(to_string(turn), asked);
    };
    for (const std::string& moves : {early, late}) {
        const auto whole = search(moves, "city-wall=open", false);
        const auto brisk = search(moves, "city-wall=open", true);
        EXPECT_EQ(brisk.first, whole.first) << moves;
        EXPECT_LT(brisk.second, whole.second * 2 / 3) << moves;
    }
    for (const char* rules : {"standard", "own-inside=blocks"})
        EXPECT_EQ(search(early, rules, true), search(early, rules, false)) << rules;
    EXPECT_EQ(Engine().analyze(after_moves("", "city-wall=open"), {.playouts = 2000, .brisk = true}).playouts, 2000U);
}

TEST(Engine, ABriskSearchPlacesTheCathedralAfterAnEighthOfItsPlayouts) {
    int asked = 0;
    Engine().choose(after_moves("", "city-wall=open"),
                    {.playouts = 4000, .brisk = true, .should_stop = [&] { return ++asked < 0; }});
    EXPECT_GE(asked, 500);
    EXPECT_LT(asked, 1100);  // It looks only now and then.
}

TEST(Engine, ABriskSearchGoesOnThoughItsFirstPlayoutsAllWentToOneMove) {
    const Position position = after_moves("e8,f8,f9,g9,f10 b5,a6,b6,c6,c7 h5,i5,g6,h6,g7", "wood");
    ASSERT_EQ(Engine().analyze(position, {.playouts = 16, .lines = 2}).candidates.size(), 1U);
    int asked = 0;
    Engine().choose(position, {.playouts = 1000, .brisk = true, .should_stop = [&] { return ++asked < 0; }});
    EXPECT_GT(asked, 200);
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
    constexpr std::uint64_t playouts = has_whole_samples ? 6000 : 2000;
    const Analysis analysis = Engine({.memory_megabytes = 1}).analyze(opening(), {.playouts = playouts, .lines = 200});
    expect_legal_lines(opening(), analysis);
    std::uint64_t remembered = 0;
    for (const Candidate& candidate : analysis.candidates) remembered += candidate.playouts;
    EXPECT_EQ(remembered, playouts);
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
    next.play(expected.turn);
    EXPECT_GT(engine.analyze(next, for_polls(10)).candidates.front().line.size(),
              Engine().analyze(next, for_polls(4)).candidates.front().line.size());
}

TEST(Engine, RefusesBadSettings) {
    for (const char* tuning : {"exploration", "nonsense=1", "width=0", "width=", "width=nan", "width=3x"})
        EXPECT_THROW(Engine({.tuning = tuning}), InputError) << tuning;
    EXPECT_THROW(Engine({.weights = "cathedral weights 2\n"}), InputError);
    EXPECT_THROW(Engine({.weights = "cathedral weights 1\nshort"}), InputError);
    EXPECT_THROW(level_request(-1), InputError);
    EXPECT_THROW(level_request(9), InputError);
    EXPECT_EQ(Engine({.tuning = "root_width=2"}).analyze(opening(), {.playouts = 50, .lines = 9}).candidates.size(),
              2U);
}

TEST(Engine, PlaysALoneRoundForTheMatchWithItsBonus) {
    const auto chance = [](const char* rules) {
        const Position position(parse_rules(rules), opening().setup());
        const double movers = Engine().analyze(position, {.playouts = 50}).candidates.front().win_chance;
        return position.mover() == dark ? movers : 1 - movers;
    };
    EXPECT_GT(chance("rounds=1,bonus=dark:40"), 0.95);
    EXPECT_LT(chance("rounds=1,bonus=light:40"), 0.05);
}

TEST(Engine, ForeseesAHeadStartAndLeavesTheBook) {
    const auto margin = [](const char* rules) {
        return Engine().analyze(Position(parse_rules(rules)), {.playouts = 30}).candidates.front().margin;
    };
    EXPECT_GT(margin("head-start=light:2"), margin("standard") + 5);
    EXPECT_LT(margin("head-start=dark:2"), margin("standard") - 5);
    EXPECT_FALSE(book::suits(parse_rules("head-start=dark:1")));
    EXPECT_TRUE(book::suits(parse_rules("bonus=dark:1")));
}

TEST(Levels, TheGentlestBeatsChanceNarrowlyAndBuildsBesideItsOwn) {
    constexpr int matches = 200;
    int half_points = 0;
    int moves = 0;
    int beside_own = 0;
    for (int seed = 0; seed < matches; ++seed) {
        Engine engine({.seed = static_cast<std::uint64_t>(seed), .memory_megabytes = 8});
        Random random(seed);
        Match match;
        while (!match.is_over()) {
            if (match.between_rounds()) match.start_next_round();
            const Position position = match.position();
            const bool is_engines = position.mover() == dark;
            match.play(is_engines ? engine.choose(position, level_request(0)) : Turn{random_move(position, random)});
            if (!is_engines || position.buildings(dark) == 0) continue;
            ++moves;
            const Bitboard built = match.round().turns().back().move.squares();
            beside_own += (grow_by_sides(built) & position.buildings(dark)) != 0 ? 1 : 0;
        }
        half_points += !match.winner() ? 1 : match.winner() == dark ? 2 : 0;
    }
    EXPECT_GE(half_points, matches);
    EXPECT_LE(half_points, matches * 3 / 2);
    EXPECT_GT(beside_own, moves * 3 / 4);
}

TEST(Levels, HigherOnesWin) {
    if (!has_whole_samples) GTEST_SKIP() << "it measures strength";
    for (const int level : {0, 1, 3}) {
        int margin = 0;
        for (std::uint64_t seed = 0; seed < 4; ++seed)
            margin += match_margin(level_request(level + 2), level_request(level), seed);
        EXPECT_GT(margin, 0) << level;
    }
}

}  // namespace
}  // namespace cathedral::test
