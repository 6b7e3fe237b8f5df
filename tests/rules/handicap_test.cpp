#include <gmock/gmock.h>

#include "notation/position_string.hpp"
#include "rules/arrangement.hpp"
#include "rules/match.hpp"
#include "rules/outcome.hpp"
#include "rules/position_key.hpp"
#include "rules/symmetry.hpp"
#include "support/examples.hpp"
#include "support/random_rounds.hpp"

namespace cathedral::test {
namespace {

using testing::EndsWith;
using testing::HasSubstr;

TEST(Handicaps, ReadAndPrint) {
    const Rules rules = parse_rules("wood, Bonus = LIGHT : 6, head-start=dark:2");
    EXPECT_EQ(to_string(rules), "wood,head-start=dark:2,bonus=light:6");
    EXPECT_EQ(to_string(with_colours_swapped(rules)), "wood,head-start=light:2,bonus=dark:6");
    EXPECT_EQ(to_string(parse_rules(to_string(rules) + ",head-start=none,bonus=none")), "wood");
    EXPECT_EQ(with_colours_swapped(Rules()), Rules());
    for (const std::string bad : {"dark:0", "dark:4", "dark", "2", "red:1", "dark:1:1", "dark:-1", ""})
        EXPECT_THAT(error_from([&] { parse_rules("head-start=" + bad); }),
                    HasSubstr("head-start must be dark:N or light:N, with N from 1 to 3, not '" + bad + "'"));
    EXPECT_THAT(error_from([] { parse_rules("bonus=light:100"); }), HasSubstr("from 1 to 99"));
}

TEST(Handicaps, AHeadStartIsNeitherJudgedNorASkippedTurn) {
    Position position = after("tabletop,head-start=dark:1", far_cathedral);
    const Turn corner = parse_turn(position, "a9,b9,b10");
    const Outcome outcome = outcome_of(position, corner);
    EXPECT_TRUE(outcome.builds_again);
    EXPECT_FALSE(outcome.skipped);
    position.play(corner);
    EXPECT_EQ(position.to_move(), dark);
    position.play(parse_turn(position, "j1"));
    EXPECT_EQ(position.to_move(), light);
    EXPECT_FALSE(position.is_out(light));
    EXPECT_EQ(count(position.territory(dark)), 0);
}

TEST(Handicaps, APositionSaysThatItIsInAHeadStart) {
    const Position position = after("head-start=dark:2", far_cathedral + "a1 c1");
    const std::string text = to_position_string(position);
    EXPECT_THAT(text, EndsWith(".dark.head-start"));
    EXPECT_EQ(parse_position(position.rules(), text), position);
    EXPECT_EQ(arrange(position.rules(), position.pieces(), dark).position, position);
    EXPECT_TRUE(parse_position(position.rules(), text.substr(0, text.rfind('.'))).has_built(dark));
    for (const char* rules : {"standard", "head-start=dark:1", "head-start=light:3"})
        EXPECT_THAT(error_from([&] { parse_position(parse_rules(rules), text); }), HasSubstr("middle of a head start"));

    const Position image = Symmetry(4)(position);
    EXPECT_EQ(to_string(image.rules()), "standard,head-start=light:2");
    EXPECT_TRUE(image.in_head_start());
    EXPECT_NE(key_of(image.rules()), key_of(position.rules()));
}

TEST(Handicaps, ABonusCountsOnceAndCanTurnTheResult) {
    Random random(1);
    Match even;
    Match given(parse_rules("bonus=light:99"));
    EXPECT_EQ(given.total(light), -99);
    for (int round = 0; round < 2; ++round) {
        if (round > 0) {
            even.start_next_round();
            given.start_next_round();
            EXPECT_EQ(given.lead_into_last_round(light), even.lead_into_last_round(light).value() + 99);
        }
        for (const Round played = random_round(even.position(), random); const Turn& turn : played.turns()) {
            even.play(turn);
            given.play(turn);
        }
        EXPECT_EQ(given.position().score(light), even.position().score(light));
    }
    EXPECT_EQ(given.total(dark), even.total(dark));
    EXPECT_EQ(given.total(light), even.total(light) - 99);
    EXPECT_EQ(given.result(), Result::by_score(even.total(light) - 99 - even.total(dark)));
    EXPECT_EQ(Match(parse_rules("rounds=1,bonus=dark:4")).lead_into_last_round(light), -4);
}

}  // namespace
}  // namespace cathedral::test
