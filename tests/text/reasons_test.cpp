#include "text/reasons.hpp"

#include <gmock/gmock.h>

#include <set>

#include "rules/outcome.hpp"
#include "support/examples.hpp"
#include "support/random_rounds.hpp"

namespace cathedral::test {
namespace {

struct Example {
    std::string rules;
    std::string moves;
    std::string turn;
    std::string words;
};

TEST(Refusals, SayWhy) {
    const std::vector<Example> examples{
        {"standard", "", "a1", "Light must place the cathedral first"},
        {"balanced", "", far_cathedral, "that is the cathedral's shape, and the cathedral is not to be placed now"},
        {"wood", "", "a1,b2", "no piece has that shape"},
        {"wood", "", "a1,b1,c1,d1", "no piece has that shape"},
        {"wood", "", "a1,b1,b2,c2", "that is the mirror image of Dark's abbey, and pieces are never flipped"},
        {"wood", "j1", "b1,a2,b2,b3,c3", "that is the mirror image of Light's academy, and pieces are never flipped"},
        {"wood", "a1 j1 a3 j3", "a5", "no tavern is left in Dark's supply"},
        {"wood", "", "d5,e5", "e5 is occupied by the cathedral"},
        {"wood", "a1,a2", "a2", "a2 is occupied by Dark's stable"},
        {"standard", far_cathedral + "a9,b9,b10 j1 a5", "a10", "a10 is Dark's territory"},
        {"standard", before_the_fall, "a6,b6,b7/a8", "a piece can be left standing only under captures=declared"},
        {"tabletop", before_the_fall, "a6,b6,b7/a7", "this move captures no piece on a7"},
        {"tabletop", before_the_fall, "j10/a8", "this move captures no piece on a8"},
        {"tabletop", before_the_fall + " a6,b6,b7/a8,g2 j1", "j10/a8", "this move captures no piece on a8"},
        {"tabletop", "", far_cathedral + "/g2", "this move captures no piece on g2"}};
    for (const Example& example : examples)
        EXPECT_EQ(error_from([&] { parse_turn(after(example.rules, example.moves), example.turn); }), example.words);
    EXPECT_EQ(error_from([] { parse_turn(random_round(1).position(), "a1"); }), "the round is over");
}

TEST(Refusals, CoverPointsThatTextCannotName) {
    const Position position = after("wood", "");
    const auto words = [&](const std::vector<Point>& points) {
        return problem_of(position, std::get<Refusal>(check_placement(position, points))).message();
    };
    EXPECT_EQ(words({{-1, 0}, {0, 0}}), "part of the piece is off the board");
    EXPECT_EQ(words({{9, 0}, {10, 0}}), "part of the piece is off the board");
    EXPECT_EQ(words({{0, 0}, {0, 0}}), "no piece has that shape");
    EXPECT_EQ(words({}), "no piece has that shape");
}

TEST(Verdicts, SayWhy) {
    const std::string wide_wall = "c2,c3,b4,c4,d4,c5 a7,b7,c7 j5 d7,e7,f7,e8 j10 f5,f6 j8,j9 f3,f4 h9,h10";
    const std::vector<Example> examples{
        {"standard", far_cathedral + "j10 j1", "a9,b9,b10", "Dark claims 1 square at a10: no foreign piece is inside."},
        {"cathedral-role=wall,largest-area=safe", wide_wall, "f1,f2,g2",
         "Dark claims 24 squares at a1, round the cathedral."},
        {"standard", before_the_fall, "a6,b6,b7", "Dark captures Light's bridge, alone inside, and claims 7 squares."},
        {"cathedral-role=both,largest-area=safe", wide_wall, "f1,f2,g2",
         "Dark captures the cathedral, alone inside, and claims 30 squares."},
        {"standard", far_cathedral + "b8,c8,c9,d9,d10 a10 j1 a8", "a6,b6,b7",
         "The area at a7 stays open: both of Light's taverns are inside, and two or more protect each other."},
        {"standard", far_cathedral + "b8,c8,c9,d9,d10 j1", "a6,b6,b7",
         "The area at a1 stays open: Light's tavern and the cathedral are inside, and two or more protect each other."},
        {"standard", far_cathedral + "a1 j1 a3 j3", "a5,a6",
         "The area at b1 stays open: 3 foreign pieces are inside, and two or more protect each other."},
        {"tabletop", before_the_fall, "a6,b6,b7/a8",
         "The area at a7 stays open: Light's bridge was left standing, and stays for the round."},
        {"wood", "j1 j3", "a9,b9,b10",
         "The area at a10 stays open: it reaches the city wall, which encloses nothing under these rules."},
        {"cathedral-start=none,largest-area=safe", "a8,a9,a10 c1", "j1",
         "The area at a1 stays open: it is Dark's largest, which these rules keep safe."},
        {"own-inside=blocks", far_cathedral + "a10 j1 a7,b7,c7 j3 d7,d8 j5,j6", "d9,d10",
         "The area at a8 stays open: a building of Dark's stands apart inside it."},
        {"cathedral-role=wall,largest-area=safe", "b1,a2,b2,c2,b3,b4 j1 j3", "j10",
         "The area at a1 stays open: it touches none of Dark's buildings."},
        {"standard", far_cathedral, "a9,b9,b10",
         "The area at a10 is not claimed yet: a first building claims nothing."}};
    std::set<std::string_view> codes;
    for (const Example& example : examples) {
        const Position position = after(example.rules, example.moves);
        std::vector<std::string> sentences;
        for (const Area& area : areas_after(position, parse_turn(position, example.turn))) {
            sentences.push_back(explain(position, area));
            if (sentences.back() == example.words) codes.insert(code_of(area.verdict));
        }
        EXPECT_THAT(sentences, testing::Contains(example.words));
    }
    EXPECT_THAT(codes, testing::UnorderedElementsAre("claimed", "captured", "two-foreign", "left-standing", "on-edge",
                                                     "largest", "own-island", "untouched", "first-turn"));
}

TEST(Codes, MatchTheirFaults) {
    const std::vector<std::pair<Fault, std::string>> codes{{Fault::round_over, "round-over"},
                                                           {Fault::off_board, "off-board"},
                                                           {Fault::no_such_shape, "no-such-shape"},
                                                           {Fault::cathedral_due, "cathedral-due"},
                                                           {Fault::cathedral_not_due, "cathedral-not-due"},
                                                           {Fault::mirror_image, "mirror-image"},
                                                           {Fault::not_in_supply, "not-in-supply"},
                                                           {Fault::occupied, "occupied"},
                                                           {Fault::opponents_territory, "opponents-territory"},
                                                           {Fault::captures_are_automatic, "captures-are-automatic"},
                                                           {Fault::not_capturable, "not-capturable"}};
    const Position position(parse_rules("cathedral-start=centre"));
    for (const auto& [fault, code] : codes) EXPECT_EQ(problem_of(position, {fault, position.cathedral()}).code(), code);
}

}  // namespace
}  // namespace cathedral::test
