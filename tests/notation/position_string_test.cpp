#include "notation/position_string.hpp"

#include <gmock/gmock.h>

#include "support/examples.hpp"

namespace cathedral::test {
namespace {

// A position whose two top rows are given, and whose other rows are open.
std::string top(const std::string& rows, const std::string& rest = "dark") {
    return "v1." + rows + "-10-10-10-10-10-10-10-10." + rest;
}

TEST(PositionString, TellsTouchingTwinsApart) {
    EXPECT_EQ(to_position_string(Position()), top("10-10", "light"));
    const std::string text = to_position_string(after("wood", "a10,b10 j10 a9,b9 i10"));
    EXPECT_EQ(text, "v1.ZZ6tt-SS8-10-4K5-3KKK4-4K5-4K5-10-10-10.dark");
    EXPECT_FALSE(parse_position(parse_rules("wood"), text) == after("wood", "a9,a10 j10 b9,b10 i10"));
}

TEST(PositionString, ErrorsNameTheCauseAndThePlace) {
    struct Bad {
        std::string text;
        std::string words;
        std::string rules = "standard";
    };

    const std::vector<Bad> cases{
        {"", "it must start with 'v1.'"},
        {"v2.anything", "its version, 'v2', is newer"},
        {"v1.10", "it needs a board and the player to move"},
        {std::string(501, 'v'), "longer than 500 characters"},
        {top("10"), "the board has 9 rows, not 10"},
        {top("10-9"), "row 9 has 9 squares, not 10"},
        {top("10T-10"), "row 10 has 11 squares, not 10"},
        {top("2?7-10"), "unknown letter '?' on c10"},
        {top("BB8-10"), "the bridge at a10 has the wrong shape"},
        {top("TTT7-10"), "the tavern on c10 is one more than dark has"},
        {top("1YY7-YY8"), "the abbey on a9 is the mirror image of dark's"},
        {top("XT8-10"), "dark's territory is not enclosed: it leaks through a9"},
        {top("XI8-II8"), "dark's territory reaches the edge on a10", "city-wall=open"},
        {top("10-10", "blue"), "'blue' is not a colour"},
        {top("10-10", "over"), "the round is not over: dark can still build"},
        {top("10-10", "dark.ko-a1"), "unknown note 'ko-a1'"},
        {top("10-10", "dark.spared-a1"), "no piece stands on a1 to be spared", "tabletop"},
        {top("t9-10", "dark.spared-a10"), "the piece on a10 is spared, which needs captures=declared"},
        {top("t9-10", "dark.out-light"), "light is out of the round, which needs blocked=out"},
        {top("t9-10", "dark.out-dark"), "dark is to move, but has no move", "tabletop"},
        {top("10-10", "light.out-dark"), "dark can't be out before the cathedral is placed", "tabletop"},
        {top("T9-10"), "light places the cathedral and builds straight after dark's first building", "balanced"},
        {top("TT8-10", "light"), "light places the cathedral and builds straight after dark's first building",
         "balanced"},
        {top("10-10"), "the cathedral is missing", "wood"},
        {to_position_string(after("wood", "")), "can't be there under cathedral-start=none",
         "wood,cathedral-start=none"}};
    for (const Bad& bad : cases)
        EXPECT_THAT(error_from([&] { parse_position(parse_rules(bad.rules), bad.text); }),
                    testing::AllOf(testing::StartsWith("bad position: "), testing::HasSubstr(bad.words)));
}

TEST(Setup, RefusesWhatNoStringCanSpell) {
    const Move tavern = Move::covering(bit(0)).value();
    const Move cathedral = Move::covering(central_cathedral).value();
    const auto error_with = [](const std::vector<Piece>& pieces, Bitboard territory = 0) {
        return error_from([&] { return Position(Rules(), cathedral::Setup{pieces, {territory, 0}, 0, dark}); });
    };
    EXPECT_EQ(error_with({{tavern, dark}, {tavern, light}}), "two pieces stand on a1");
    EXPECT_EQ(error_with({{tavern, std::nullopt}}), "the tavern on a1 has no owner");
    EXPECT_EQ(error_with({{cathedral, dark}}), "the cathedral on e4 can't have an owner");
    EXPECT_EQ(error_with({{cathedral, std::nullopt}, {Move(cathedral.shape_index(), 1), std::nullopt}}),
              "the cathedral on b1 is a second one");
    EXPECT_EQ(error_with({{Move(cathedral.shape_index(), 0), std::nullopt}}), "a cathedral is off the board");
    EXPECT_EQ(error_with({{tavern, dark}}, bit(0)), "dark's territory on a1 is not vacant, or is claimed twice");
    EXPECT_EQ(error_with({}, all_squares), "dark's territory on a1 touches no building");
}

}  // namespace
}  // namespace cathedral::test
