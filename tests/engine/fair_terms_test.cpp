#include "engine/fair_terms.hpp"

#include <gtest/gtest.h>

#include <algorithm>
#include <vector>

#include "engine/levels.hpp"
#include "rules/match.hpp"

namespace cathedral {
namespace {

FairTerms after_matches(const char* rules, int margin, std::size_t count, const char* next = "standard") {
    return suggest_terms(parse_rules(next), dark, std::vector<PastMatch>(count, {parse_rules(rules), dark, margin}));
}

TEST(FairTerms, EqualsAndStrangersPlayEven) {
    EXPECT_EQ(to_string(after_matches("standard", 0, 0, "wood,bonus=dark:9").rules), "wood");
    EXPECT_EQ(to_string(after_matches("standard", 2, 5).rules), "standard");
}

TEST(FairTerms, TheLoserGetsMoreTheMoreTheyLostBy) {
    int head_start = 0;
    for (int margin = 5; margin <= 94; ++margin) {
        const Rules rules = after_matches("standard", -margin, 4).rules;
        EXPECT_TRUE(rules.head_start || rules.bonus);
        EXPECT_EQ(rules.head_start.of(light) + rules.bonus.of(light), 0);
        EXPECT_GE(rules.head_start.of(dark), head_start);
        head_start = rules.head_start.of(dark);
        EXPECT_EQ(after_matches("standard", margin, 4).rules, with_colours_swapped(rules));
    }
    EXPECT_EQ(head_start, max_head_start);
}

TEST(FairTerms, TermsThatGaveDrawsAreKept) {
    const Rules kept = after_matches("head-start=light:2,bonus=light:4", 0, 12).rules;
    EXPECT_EQ(kept.head_start, Handicap(light, 2));
    EXPECT_NEAR(kept.bonus.of(light), 4, 1);
}

TEST(FairTerms, TheyFollowThePersonAndTheLatestResults) {
    const PastMatch lost_as_light{Rules(), light, -30};
    const PastMatch won_as_dark{Rules(), dark, 30};
    EXPECT_LT(suggest_terms({}, dark, std::vector{won_as_dark, lost_as_light}).gap, 0);
    EXPECT_GT(suggest_terms({}, dark, std::vector{lost_as_light, won_as_dark}).gap, 0);
    EXPECT_GT(suggest_terms({}, dark, std::vector{lost_as_light}).rules.head_start.of(dark), 0);
}

TEST(FairTerms, AGapScalesWithTheRoundsAndABonusHasItsLimit) {
    EXPECT_DOUBLE_EQ(after_matches("standard", 10, 3, "rounds=4").gap, 2 * after_matches("standard", 10, 3).gap);
    EXPECT_EQ(after_matches("standard", 94, 3, "rounds=20").rules.bonus, Handicap(light, max_bonus));
}

TEST(FairTerms, GiveTheGentlestLevelAnEvenChanceAgainstTheNext) {
    std::vector<PastMatch> past;
    for (std::uint64_t seed = 0; seed < 60; ++seed) {
        const Colour child = both_colours[seed % 2];
        Engine engine({.seed = seed, .memory_megabytes = 8});
        Match match(suggest_terms({}, child, past).rules);
        while (!match.is_over()) {
            if (match.between_rounds()) match.start_next_round();
            match.play(engine.choose(match.position(), level_request(match.position().mover() == child ? 0 : 1)));
        }
        past.push_back({match.rules(), child, match.total(opponent(child)) - match.total(child)});
    }
    EXPECT_LT(past.front().margin, -10);
    EXPECT_NEAR(std::count_if(past.begin(), past.end(), [](const PastMatch& one) { return one.margin > 0; }), 30, 9);
}

}  // namespace
}  // namespace cathedral
