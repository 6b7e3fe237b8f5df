// Stopping, memory, threads and the rest of Solver's promises beyond the values themselves.
#include <gtest/gtest.h>

#include "solver/solver.hpp"
#include "support/conformance.hpp"
#include "support/random_rounds.hpp"

namespace cathedral {
namespace {

// A conformance endgame, so many moves before its end.
Position endgame(std::size_t index, int moves_back = 0) {
    nlohmann::json record = test::read_cases("endgames.jsonl").at(index);
    record.at("moves").erase(record.at("moves").end() - moves_back, record.at("moves").end());
    return test::position_of(record);
}

std::optional<int> value_of_turn(const Position& position, const Turn& turn) {
    Position next = position;
    next.play(turn);
    const std::optional<int> value = Solver().value(next);
    return value && next.mover() != position.mover() ? -*value : value;
}

TEST(SolverLimits, AStoppedSearchGivesTrueBoundsAndLeavesTheTablesSound) {
    const Position position = endgame(3);
    const int margin = test::read_cases("endgames.jsonl")[3].at("margin");
    Solver solver;
    int narrowed = 0;
    Solution solution;
    for (std::uint64_t nodes = 0; !solution.margin.is_exact(); nodes = 2 * nodes + 1) {
        const std::uint64_t before = solver.nodes();
        solution = solver.solve(position, {.nodes = nodes});
        EXPECT_LE(solver.nodes() - before, nodes + 17);
        EXPECT_LE(solution.margin.lower, margin);
        EXPECT_GE(solution.margin.upper, margin);
        EXPECT_GE(value_of_turn(position, solution.best.value_or(Turn())), solution.margin.lower);
        narrowed += !solution.margin.is_exact() && solution.margin.upper - solution.margin.lower < 20 ? 1 : 0;
    }
    EXPECT_GT(narrowed, 0);
}

TEST(SolverLimits, StopsFromTheFirstMoveOnUnderEveryPreset) {
    for (const Preset& preset : rule_presets()) {
        Random random(1);
        const Round round = test::random_round(Position(preset.rules), random);
        for (std::size_t turn = 0; turn < 5; ++turn) {
            const Position& position = round.position_before(turn);
            int polls = 0;
            const SolveLimits limits{.should_stop = [&] { return ++polls >= 20; }};
            Solver solver;
            const Solution solution = solver.solve(position, limits);
            EXPECT_EQ(polls, 20);
            EXPECT_FALSE(solution.margin.is_exact());
            EXPECT_TRUE(position.is_legal(solution.best.value_or(Turn()).move));
            EXPECT_EQ(solver.value(position, limits), std::nullopt);
            EXPECT_EQ(solver.at_least(position, 0, limits), std::nullopt);
            EXPECT_EQ(solver.turn_values(position, limits).size(), position.legal_move_count());
        }
    }
}

TEST(Solver, RemembersWhereANewOneRepeatsItsNodeCount) {
    const Position position = endgame(3);
    Solver solver;
    const std::optional<int> value = solver.value(position);
    const std::uint64_t first = solver.nodes();
    EXPECT_EQ(solver.value(position), value);
    const std::uint64_t second = solver.nodes() - first;
    EXPECT_LT(second, first / 10);
    Solver fresh;
    EXPECT_EQ(fresh.value(position), value);
    EXPECT_EQ(fresh.nodes(), first);
}

TEST(Solver, IsRightWithNextToNoMemory) {
    for (std::size_t index = 1; index < 4; ++index)
        EXPECT_EQ(Solver(0).value(endgame(index)), test::read_cases("endgames.jsonl")[index].at("margin").get<int>());
}

TEST(Solver, PrefersAGivenMoveOnlyWhenItIsAmongTheBest) {
    const Position position = endgame(2);
    Solver solver;
    const std::vector<TurnValue> values = solver.turn_values(position);
    const int best = values.front().margin.lower;
    ASSERT_LT(values.back().margin.lower, best);
    for (const TurnValue& value : values) {
        const std::array moves{Move(first_cathedral_shape, 0), value.turn.move};
        const Solution solution = solver.solve(position, {}, std::nullopt, moves);
        EXPECT_EQ(solution.margin.lower, best);
        EXPECT_EQ(solution.best == value.turn, value.margin.lower == best);
    }
}

TEST(Solver, AFinishedRoundHasItsMarginAndNoMove) {
    const Position position = test::random_round(1).position();
    Solver solver;
    const int margin = position.margin(position.mover());
    EXPECT_EQ(solver.value(position), margin);
    EXPECT_EQ(solver.at_least(position, margin), true);
    EXPECT_EQ(solver.at_least(position, margin + 1), false);
    EXPECT_FALSE(solver.solve(position).best.has_value());
    EXPECT_TRUE(solver.turn_values(position).empty());
}

TEST(SolverThreads, FindTheSameValuesAsOneThread) {
    Solver alone;
    Solver team(Solver::default_bytes, 3);
    int shared = 0;
    for (int index = 0; index < std::min(test::soaked(30), 35); ++index) {
        const Position position = endgame(index, 1);
        const std::uint64_t before = alone.nodes();
        const std::optional<int> value = alone.value(position, {.nodes = 100'000});
        if (!value) continue;
        shared += alone.nodes() - before > 5000 ? 1 : 0;
        const Solution solution = team.solve(position);
        EXPECT_EQ(solution.margin.lower, value);
        EXPECT_EQ(value_of_turn(position, solution.best.value_or(Turn())), value);
    }
    EXPECT_GT(shared, 0);
}

TEST(SolverThreads, FindTheSameValuesUnderWood) {
    Solver alone;
    Solver team(Solver::default_bytes, 3);
    for (int seed = 0; seed < test::soaked(10) / 2 + 1; ++seed) {
        Random random(seed);
        const Round round = test::random_round(Position(parse_rules("wood")), random);
        for (std::size_t turn = round.turns().size(); turn-- > 0;) {
            const std::optional<int> value = alone.value(round.position_before(turn), {.nodes = 20'000});
            if (!value) break;
            EXPECT_EQ(team.value(round.position_before(turn)), value);
        }
    }
}

}  // namespace
}  // namespace cathedral
