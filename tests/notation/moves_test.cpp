#include <gmock/gmock.h>

#include <nlohmann/json.hpp>

#include "base/random.hpp"
#include "notation/move_entry.hpp"
#include "notation/state.hpp"
#include "support/examples.hpp"

namespace cathedral::test {
namespace {

using testing::HasSubstr;

TEST(Moves, AreReadInAnyOrderAndCaseAndWrittenInOne) {
    const Position position = after("tabletop", before_the_fall);
    EXPECT_EQ(to_string(parse_turn(position, "B7,a6,B6/A10,h4,g5")), "a6,b6,b7/g2,a8");
    EXPECT_EQ(to_string(parse_turn(position, "j10,i10,j9").move), "j9,i10,j10");
}

TEST(Moves, BadTextSaysWhatIsWrong) {
    const std::vector<std::pair<std::string, std::string>> cases{{"", "a square is missing"},
                                                                 {"a1,", "a square is missing"},
                                                                 {"a1/", "a square is missing"},
                                                                 {"a1 a2", "'a1 a2' is not a square"},
                                                                 {"a-1", "'a-1' is not a square"},
                                                                 {"a0", "'a0' is off the board"},
                                                                 {"k1", "'k1' is off the board"},
                                                                 {"a11", "'a11' is off the board"},
                                                                 {"a4294967297", "'a4294967297' is off the board"},
                                                                 {"a1,A1", "a1 is named twice"},
                                                                 {"PASS", "nobody may pass by choice"},
                                                                 {std::string(201, 'a'), "at most 200 characters"}};
    const Position position = after("wood", "");
    for (const auto& bad : cases)
        EXPECT_THAT(error_from([&] { parse_turn(position, bad.first); }), HasSubstr(bad.second));
}

TEST(Moves, AListThatFailsNamesThePlaceAndChangesNothing) {
    Round round;
    EXPECT_EQ(error_from([&] { play_moves(round, far_cathedral + "a1\n\tA1"); }),
              "move 3, 'A1': a1 is occupied by Dark's tavern");
    EXPECT_TRUE(round.turns().empty());
}

TEST(Moves, APlaceholderIsNotAnEmptyList) {
    Round round;
    for (const std::string text : {"MOVES", "the moves", "..."})
        EXPECT_EQ(error_from([&] { play_moves(round, text); }), "move 1, '" + text + "': this is not a move");
    play_moves(round, " \n");
    EXPECT_TRUE(round.turns().empty());
}

TEST(Moves, AreReadAlikeAloneAndInAList) {
    const Position before = after("standard", far_cathedral);
    const Position built = after("standard", far_cathedral + "a9,b9,b10");
    for (const std::string text :
         {"a9-b9-b10", "A9, B9, B10", "inn 2 b10", "inn a9 b9 b10", "Dark: inn at a9,b9,b10"}) {
        EXPECT_EQ(to_string(read_turn(before, text)), "a9,b9,b10") << text;
        EXPECT_EQ(after("standard", far_cathedral + text), built) << text;
    }
    EXPECT_EQ(to_string(read_turn(before, "a9 b9 b10")), "a9,b9,b10");
    EXPECT_EQ(to_string(read_turn(before, "b 1 a1")), "a1,b1,c1");
    EXPECT_EQ(after("standard", "g2 g3 f4 g4 h4 g5; a9 b9 b10"), built);
    EXPECT_EQ(after("standard", far_cathedral + "a9 a10").score(light), 46);
    EXPECT_EQ(error_from([&] { read_turn(before, "tower a9 b9 b10"); }),
              "it names a tower, and its squares are an inn");
    EXPECT_EQ(error_from([&] { after("standard", far_cathedral + "light a1"); }),
              "move 2, 'a1': it is Dark's turn, not Light's");
}

TEST(Quote, KeepsTheUsersCharactersButNoControls) {
    EXPECT_EQ(quote("1… 能"), "'1… 能'");
    EXPECT_EQ(quote("\x1b\xc2\x9b\xff"), R"('\x1b\xc2\x9b\xff')");
    EXPECT_EQ(quote(std::string(39, 'a') + "ëë"), "'" + std::string(39, 'a') + "ë...'");
}

TEST(Colours, HaveThreeNamesEach) {
    for (const char* name : {"dark", "B", "Black"}) EXPECT_EQ(parse_colour(name), dark);
    for (const char* name : {"LIGHT", "w", "white"}) EXPECT_EQ(parse_colour(name), light);
    EXPECT_EQ(error_from([] { parse_colour("red"); }), "'red' is not a colour: use dark or light");
}

TEST(State, HoldsEveryDocumentedField) {
    using nlohmann::json;
    const json state = json::parse(to_state_json(after("tabletop", before_the_fall + "a6,b6,b7/g2")));
    EXPECT_EQ(state.at("board").at(0), "dddD......");
    EXPECT_EQ(state.at("to_move"), "light");
    EXPECT_EQ(state.at("score"), json({{"dark", 39}, {"light", 47}}));
    EXPECT_EQ(state.at("supply").at("dark").at("inn"), 1);
    EXPECT_EQ(state.at("supply").at("light").at("bridge"), 1);
    EXPECT_EQ(state.at("pieces"), json::parse(R"([
        {"kind": "cathedral", "owner": null, "squares": "g2,g3,f4,g4,h4,g5", "spared": true},
        {"kind": "inn", "owner": "dark", "squares": "a6,b6,b7", "spared": false},
        {"kind": "tower", "owner": "dark", "squares": "b8,c8,c9,d9,d10", "spared": false}])"));
    EXPECT_EQ(state.at("cathedral_due"), false);
    EXPECT_EQ(state.at("rules"), "tabletop");
    EXPECT_EQ(state.at("position"), "v1.XXXW6-XXWW6-XWW7-XI8-II8-6K3-5KKK2-6K3-6K3-10.light.built-light.spared-g2");
}

}  // namespace
}  // namespace cathedral::test
