#include "gtp/time_budget.hpp"

#include <gtest/gtest.h>

#include <numeric>
#include <vector>

#include "base/random.hpp"
#include "rules/random_move.hpp"

namespace cathedral::gtp {
namespace {

using namespace std::chrono_literals;

// Dark's budgets over a random round in which it uses all of each, and the overhead too, and must stay on the clock.
std::vector<milliseconds> spend_a_round(const TimeControl& control, std::uint64_t seed) {
    Random random(seed);
    Clock clock(control);
    std::vector<milliseconds> budgets;
    for (Position position; !position.is_over(); position.play(random_move(position, random))) {
        if (position.mover() != dark) continue;
        const milliseconds budget = budgets.emplace_back(time_budget(clock, position));
        EXPECT_GE(budget, 0ms);
        EXPECT_LE(budget + move_overhead, clock.left() + (clock.moves_owed() == 0 ? control.period : 0ms)) << seed;
        clock.spend(budget + move_overhead);
    }
    return budgets;
}

TEST(TimeBudget, NeverOverstepsAnyKindOfClock) {
    for (const TimeControl& control : std::vector<TimeControl>{
             {1s}, {10s}, {600s}, {0s, 1s, 1}, {0s, 1s, 25}, {0s, 10s, 5}, {1s, 1s, 1}, {1s, 30s, 3}, {60s, 1s, 10}})
        for (std::uint64_t seed = 0; seed < 200; ++seed) spend_a_round(control, seed);
}

TEST(TimeBudget, NeverOverstepsAFischerClockAndUsesItsIncrement) {
    for (const TimeControl& control : std::vector<TimeControl>{{.main = 1s, .increment = 1ms},
                                                               {.main = 1s, .increment = 60s},
                                                               {.main = 9s, .increment = 5s, .max_main = 9s}})
        for (std::uint64_t seed = 0; seed < 200; ++seed) spend_a_round(control, seed);
    EXPECT_GT(time_budget(Clock({.main = 60s, .increment = 5s}), Position()),
              time_budget(Clock({60s}), Position()) + 4s);
    EXPECT_LT(time_budget(Clock({.main = 600s, .max_move = 1s}), Position()), 1s);
}

TEST(TimeBudget, SpendsMostOfTheMainTimeOnTheFirstEightMoves) {
    for (std::uint64_t seed = 0; seed < 20; ++seed) {
        std::vector<milliseconds> budgets = spend_a_round({100s}, seed);
        budgets.resize(8);
        EXPECT_GT(std::accumulate(budgets.begin(), budgets.end(), 0ms), 60s);
        EXPECT_LT(budgets.front(), 15s);
    }
}

TEST(TimeBudget, UsesMostOfAPeriodForItsOnlyMove) {
    const milliseconds budget = time_budget(Clock({0s, 5s, 1}), Position());
    EXPECT_GT(budget, 4s);
    EXPECT_LT(budget, 5s);
}

TEST(TimeBudget, MovesAtOnceWithNoTimeLeft) {
    EXPECT_EQ(time_budget(Clock({0s}), Position()), 0ms);
    EXPECT_EQ(time_budget(Clock({10ms}), Position()), 0ms);
}

TEST(Clock, CarriesAnOverrunOfTheMainTimeIntoTheFirstPeriod) {
    Clock clock({10s, 30s, 3});
    clock.spend(4s);
    EXPECT_EQ(clock.left(), 6s);
    EXPECT_EQ(clock.moves_owed(), 0);
    clock.spend(8s);
    EXPECT_EQ(clock.left(), 28s);
    EXPECT_EQ(clock.moves_owed(), 2);
}

TEST(Clock, StartsANewPeriodAfterItsLastMove) {
    Clock clock({0s, 30s, 2});
    clock.spend(10s);
    clock.spend(10s);
    EXPECT_EQ(clock.left(), 30s);
    EXPECT_EQ(clock.moves_owed(), 2);
}

TEST(Clock, AllowsAMoveTheMainTimeAndOnePeriod) {
    Clock clock({10s, 5s, 1});
    EXPECT_EQ(clock.available(), 15s);
    clock.spend(12s);
    EXPECT_EQ(clock.available(), 5s);
    EXPECT_EQ(Clock({10s}).available(), 10s);
}

TEST(Clock, IsToldToABotInWholeSeconds) {
    Clock clock({10s, 5s, 1});
    EXPECT_EQ(time_settings_arguments(clock.control()), "10 5 1");
    clock.spend(2300ms);
    EXPECT_EQ(time_left_arguments(clock), "7 0");
    clock.spend(7s);
    EXPECT_EQ(time_left_arguments(clock), "5 1");
    EXPECT_EQ(time_left_arguments(Clock({700ms})), "0 0");
}

TEST(Clock, GainsItsIncrementAfterAMoveUpToItsCap) {
    Clock clock({.main = 10s, .increment = 2500ms, .max_main = 12s});
    EXPECT_EQ(clock.available(), 10s);
    clock.spend(1250ms);
    EXPECT_EQ(exact_time_left_arguments(clock), "11.250 0");
    clock.spend(0s);
    EXPECT_EQ(clock.left(), 12s);
}

TEST(Clock, BelievesTheController) {
    Clock clock({60s, 30s, 5});
    clock.set(7s, 2);
    EXPECT_EQ(clock.left(), 7s);
    EXPECT_EQ(clock.moves_owed(), 2);
}

}  // namespace
}  // namespace cathedral::gtp
