#include "server/club/uptime.hpp"

#include <gtest/gtest.h>

namespace cathedral::server {
namespace {

using namespace std::chrono_literals;

Uptime::Now after(Millis awake, Millis asleep = {}) {
    return {Uptime::Clock::time_point(awake), std::chrono::system_clock::time_point(awake + asleep)};
}

TEST(Uptime, GoesOnOnlyWhenTheGraceIsUsedUp) {
    Uptime uptime(7s, 300ms, after(0ms));
    uptime.begin_grace();
    const Moment within = uptime.read(after(100ms));
    EXPECT_EQ(within.now, 7s);
    EXPECT_EQ(within.grace, 200ms);
    const Moment beyond = uptime.read(after(400ms));
    EXPECT_EQ(beyond.now, 7100ms);
    EXPECT_EQ(beyond.grace, 0ms);
    EXPECT_FALSE(uptime.take_outage());
}

TEST(Uptime, AMachineThatSleptChargesNothingAndGivesGrace) {
    Uptime uptime(7s, 30s, after(0ms));
    const Moment awake = uptime.read(after(100ms, 1h));
    EXPECT_EQ(awake.now, 7s);
    EXPECT_EQ(awake.grace, 30s);
    EXPECT_TRUE(uptime.take_outage());
    EXPECT_FALSE(uptime.take_outage());
}

TEST(Uptime, AFailureTakesItBackToTheLastWriteThatWorked) {
    Uptime uptime(7s, 30s, after(0ms));
    uptime.set_paused(true, 7100ms, after(400ms));
    EXPECT_EQ(uptime.read(after(800ms)).now, 7100ms);
    uptime.set_paused(false, 7100ms, after(900ms));
    EXPECT_EQ(uptime.read(after(1000ms)).now, 7200ms);
}

}  // namespace
}  // namespace cathedral::server
