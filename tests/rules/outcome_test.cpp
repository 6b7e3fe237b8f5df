#include "rules/outcome.hpp"

#include <gtest/gtest.h>

#include "notation/position_string.hpp"
#include "support/examples.hpp"

namespace cathedral::test {
namespace {

Outcome outcome_after(const Position& position, const std::string& turn) {
    return outcome_of(position, parse_turn(position, turn));
}

TEST(Outcome, AQuietMoveHasNothingToAnnounce) {
    const Outcome outcome = outcome_after(after("standard", far_cathedral + "a1 j1"), "e8");
    EXPECT_EQ(outcome.mover, dark);
    EXPECT_TRUE(outcome.gained == 0 && outcome.captured.empty() && outcome.areas.empty() && !outcome.skipped);
}

TEST(Outcome, ACaptureBringsThePocketThatTheBuildingHeld) {
    const Outcome outcome = outcome_after(after("standard", far_cathedral + "a9,b9,b10 c8,c9,c10 j1 j10 j3"), "a8,b8");
    ASSERT_EQ(outcome.captured.size(), 1);
    EXPECT_EQ(to_string(outcome.captured[0].move), "a9,b9,b10");
    EXPECT_EQ(outcome.captured[0].owner, dark);
    EXPECT_EQ(square_list(outcome.gained), "a9,b9,a10,b10");
}

TEST(Outcome, LosingTheWholeCityIsASkip) {
    const Outcome outcome = outcome_after(after("standard", before_the_fall), "a6,b6,b7");
    EXPECT_EQ(outcome.captured.size(), 2);
    EXPECT_EQ(count(outcome.gained), 92);
    EXPECT_EQ(outcome.skipped, light);
}

TEST(Outcome, OnePieceCanBeTakenAndAnotherLeft) {
    const Outcome outcome = outcome_after(after("tabletop", before_the_fall), "a6,b6,b7/h4");
    ASSERT_EQ(outcome.captured.size(), 1);
    EXPECT_EQ(outcome.captured[0].owner, light);
    EXPECT_EQ(count(outcome.gained), 7);
    EXPECT_EQ(outcome.skipped, std::nullopt);
}

TEST(Outcome, PlacingADelayedCathedralSkipsNobody) {
    const Position position = after("balanced", "a1");
    EXPECT_EQ(outcome_after(position, far_cathedral).skipped, std::nullopt);
    EXPECT_EQ(after("balanced", "a1 " + far_cathedral).to_move(), light);
}

TEST(Claims, CoveringAnAreasLastEdgeSquareClaimsItUnderAnOpenWall) {
    const Position position = after("city-wall=open", far_cathedral + "b1,b2,c2,c3,d3 j10 e1,e2,e3 j8");
    EXPECT_EQ(square_list(outcome_after(position, "c1,d1").gained), "d2");
}

TEST(Claims, ACathedralCapturedOnTheEdgeLeavesTerritoryThereUnderAnOpenWall) {
    const Position position =
        after("cathedral-role=both,city-wall=open",
              "e1,d2,e2,f2,e3,e4 c1,d1,c2 j10 f1,g1,g2 j8 c3,d3,c4,d4 a9,a10 d5,e5,f5 c9,c10 g3,g4 e10,f10,g10 g5");
    EXPECT_EQ(square_list(position.territory(dark)), "e1,d2,e2,f2,e3,f3,e4,f4");
    EXPECT_TRUE(parse_position(position.rules(), to_position_string(position)) == position);
}

TEST(Settled, OnlyOnceNobodyCanBuildOnOpenGround) {
    EXPECT_FALSE(Position().is_settled());
    EXPECT_FALSE(after("standard", before_the_fall).is_settled());
    EXPECT_TRUE(after("standard", before_the_fall + "a6,b6,b7").is_settled());
    EXPECT_FALSE(after("tabletop", before_the_fall + "a6,b6,b7/a8").is_settled());
}

TEST(Settled, NotWhileAClaimIsWaiting) {
    // Nobody can build on a10: Dark's taverns are both down, and Light is out.
    std::string rest = "IXXXXXXXX-IIXXXXXXXX";
    for (int row = 8; row > 1; --row) rest += "-XXXXXXXXXX";
    rest += "-TTXXXXXXXX.dark.built-light.out-light";
    EXPECT_FALSE(parse_position(parse_rules("tabletop"), "v1.1" + rest).is_settled());
    EXPECT_TRUE(parse_position(parse_rules("tabletop"), "v1.X" + rest).is_settled());
}

}  // namespace
}  // namespace cathedral::test
