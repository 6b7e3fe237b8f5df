#include "server/game/clocks.hpp"

#include <gtest/gtest.h>

namespace cathedral::server {
namespace {

using namespace std::chrono_literals;

TEST(Clocks, RunOutAtTheExactMillisecond) {
    Clocks clocks({60s, 0s});
    clocks.start(dark, 1s);
    EXPECT_FALSE(clocks.has_run_out(60'999ms));
    EXPECT_TRUE(clocks.has_run_out(61s));
    EXPECT_EQ(clocks.left(dark, 90s), 0s);
    EXPECT_EQ(clocks.left(light, 90s), 60s);
}

TEST(Clocks, StandStillUntilAStartThatLiesAhead) {
    Clocks clocks({60s, 2s});
    clocks.start(light, 20s);
    EXPECT_EQ(clocks.delay(5s), 15s);
    clocks.count_move(5s);
    EXPECT_EQ(clocks.left(light, 30s), 62s);
    EXPECT_EQ(clocks.delay(5s), 0s);
}

TEST(Clocks, AMoveMadeWhileTheyAreStoppedEarnsNothingAndCostsNothingToTakeBack) {
    Clocks clocks({60s, 10s});
    clocks.count_move(3s);
    EXPECT_EQ(clocks.left(dark, 3s), 60s);
    clocks.take_back(1, 4s, light);
    EXPECT_EQ(clocks.left(dark, 4s), 60s);
}

TEST(Clocks, HandingBackAnIncrementLeavesFiveSeconds) {
    Clocks clocks({60s, 30s});
    clocks.start(dark, 0s);
    clocks.count_move(59s);
    clocks.take_back(1, 70s, light);
    EXPECT_EQ(clocks.left(dark, 70s), 5s);
}

TEST(Clocks, ATakebackGivesTheGranterBackAllTheTimeSinceTheUndoneMove) {
    Clocks clocks({60s, 2s});
    clocks.start(dark, 0s);
    clocks.count_move(10s);
    clocks.start(light, 10s);
    clocks.count_move(40s);
    clocks.start(dark, 40s);
    clocks.take_back(2, 45s, light);
    EXPECT_EQ(clocks.left(light, 45s), 60s);
    EXPECT_EQ(clocks.left(dark, 45s), 45s);
}

TEST(Clocks, ATakebackUndoesNoGift) {
    Clocks clocks({60s, 0s});
    clocks.start(dark, 0s);
    clocks.count_move(10s);
    clocks.start(light, 10s);
    clocks.give(light, 15s);
    EXPECT_EQ(clocks.deadline(), 85s);
    clocks.take_back(1, 30s, light);
    EXPECT_EQ(clocks.left(light, 30s), 75s);
}

}  // namespace
}  // namespace cathedral::server
