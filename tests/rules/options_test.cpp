#include <gmock/gmock.h>

#include "support/examples.hpp"

namespace cathedral::test {
namespace {

using testing::HasSubstr;

std::string error_in(const std::string& text) {
    return error_from([&] { parse_rules(text); });
}

std::vector<Rules> every_rule_set() {
    std::vector<Rules> sets(1);
    for (const Option& option : rule_options()) {
        for (Rules rules : std::vector(sets)) {
            for (int value = 1; value < std::ssize(option.values); ++value) {
                option.set(rules, value);
                sets.push_back(rules);
            }
        }
    }
    return sets;
}

TEST(Options, PresetsAreTheirChangesFromStandard) {
    EXPECT_EQ(parse_rules("standard"),
              parse_rules("wood,cathedral-start=placed,cathedral-role=capturable,city-wall=encloses,own-inside=allowed,"
                          "largest-area=claimable,first-claim=none,captures=automatic,blocked=resumes,scoring=squares,"
                          "rounds=2"));
    EXPECT_EQ(parse_rules("tabletop"), parse_rules("captures=declared,blocked=out"));
    EXPECT_EQ(parse_rules("balanced"), parse_rules("cathedral-start=delayed"));
    EXPECT_EQ(parse_rules("wood"), parse_rules("cathedral-start=centre,cathedral-role=wall,city-wall=open,"
                                               "own-inside=blocks,captures=declared,scoring=pieces,rounds=1"));
}

TEST(Options, PrintAsTheNearestPresetAndItsChanges) {
    EXPECT_EQ(to_string(Rules()), "standard");
    EXPECT_EQ(to_string(parse_rules("blocked=out,captures=declared")), "tabletop");
    EXPECT_EQ(to_string(parse_rules(" WOOD , Rounds = 20, scoring=squares")), "wood,scoring=squares,rounds=20");
    EXPECT_EQ(to_string(parse_rules("rounds=3,rounds=4")), "standard,rounds=4");
}

TEST(Options, EverySetReadsBackUnlessItHandsOverTheCity) {
    const std::vector<Rules> sets = every_rule_set();
    ASSERT_EQ(sets.size(), 4 * 3 * 128);
    for (const Rules& rules : sets) {
        const bool exposed = rules.city_wall == CityWall::encloses && rules.largest_area == LargestArea::claimable;
        const bool lets_first_mover_in = rules.cathedral_start == CathedralStart::none ||
                                         rules.cathedral_role != CathedralRole::capturable ||
                                         rules.first_claim == FirstClaim::first_player;
        if (exposed && lets_first_mover_in)
            EXPECT_THAT(error_in(to_string(rules)), HasSubstr("add largest-area=safe"));
        else
            EXPECT_EQ(parse_rules(to_string(rules)), rules);
    }
}

TEST(Options, ErrorsNameTheCause) {
    const std::vector<std::pair<std::string, std::string>> cases{
        {"", "unknown rule preset ''"},
        {"chess", "unknown rule preset 'chess'; the presets are standard, tabletop, balanced, wood"},
        {"standard,", "expected option=value in the rules, not ''"},
        {"rounds=1,wood", "not 'wood'; a preset must come first"},
        {"komi=7", "unknown rule option 'komi'; the options are cathedral-start,"},
        {"scoring=area", "scoring can't be 'area'; its values are squares, pieces"},
        {"rounds=0", "rounds must be from 1 to 20, not '0'"},
        {"rounds=21", "rounds must be from 1 to 20, not '21'"},
        {"rounds=258", "not '258'"},
        {"rounds=99999999999", "not '99999999999'"},
        {"rounds=2x", "not '2x'"},
        {"cathedral-start=none", "cathedral-start=none can hand the first mover the whole city"},
        {"cathedral-role=both", "cathedral-role=both can hand"},
        {"wood,city-wall=encloses", "cathedral-role=wall can hand"},
        {"first-claim=first-player", "first-claim=first-player can hand"},
        {"\x1b[2J", "'\\x1b[2j'"},
        {std::string(1001, 'x'), "longer than 1000 characters"}};
    for (const auto& [text, words] : cases) EXPECT_THAT(error_in(text), HasSubstr(words));
}

}  // namespace
}  // namespace cathedral::test
