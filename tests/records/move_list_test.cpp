#include <gmock/gmock.h>

#include "records/records.hpp"

namespace cathedral::test {
namespace {

TEST(MoveList, ReadsItHoweverItIsTyped) {
    for (const char* text : {
             "g2,g3,f4,g4,h4,g5 a9,b9,b10 j1",
             "g2,g3,f4,g4,h4,g5\r\n\r\na9,b9,b10\r\n\r\nj1\r\n",
             "1. g2,g3,f4,g4,h4,g5\n2. a9,b9,b10\n3. j1\n",
             "1.G2, G3, F4, G4, H4, G5 2.A9, B9, B10 3.J1",
             "1) g2,g3,f4,g4,h4,g5\ta9,b9,b10!?\n2) j1.",
             "01 g2 , g3,f4,g4,h4,g5;\n02: a9,\xc2\xa0"
             "b9,b10 # the corner\n# Light thought\n03 j1",
             "> Moves: g2,g3,f4,\n> g4,h4,g5 a9,b9,b10\n> j1",
             "Round 1: g2,g3,f4,g4,h4,g5 a9,b9,b10 j1 *",
             "1. Light: g2,g3,f4,g4,h4,g5\n2. Dark a9,b9,b10\n3. W j1",
             "A4 club night, 1 May 2026\n25.12.2026\n=====\n- g2,g3,f4,g4,h4,g5\n- a9,b9,b10\n- j1\n\n-- \nR2D2\n0431 "
             "210 4100",
             "Room A1, B2 building\nU12, board 3\nQ4, 2026\nv2\n1. g2,g3,f4,g4,h4,g5\n2. a9,b9,b10\n3. j1\n4. Januar "
             "2026\n"
             "Position: Senior Engineer\nFlat B2, E1 6AN London\nP.S. I should have played a1,a2",
             "Move 1: cathedral g2,g3,f4,g4,h4,g5\n(2) - D a9,b9,b10 (inn)\n#3 L \u200bj1\u202f",
             "Here is our game: g2,g3,f4,g4,h4,g5 a9,b9,b10\n• j1",
             "```\ng2,g3,f4,g4,h4,g5 a9,b9,b10 j1\n```\nPass it on!",
         })
        EXPECT_EQ(rewritten(text), clean_sgf) << text;
}

TEST(MoveList, HeadersAndDefaultsSayWhatTheMovesCannot) {
    const Record record =
        records_in("Dark: Ada\nLIGHT: R2D2\nRules: cathedral-start=centre\nFirst: light\nj1\nResult: B+R").at(0);
    EXPECT_EQ(record.player(dark), "Ada");
    EXPECT_EQ(record.player(light), "R2D2");
    EXPECT_EQ(record.match.position().score(light), 46);
    EXPECT_EQ(record.match.resigned(), light);
    EXPECT_EQ(records_in("j1", {parse_rules("cathedral-start=centre"), light}).at(0).match.position(),
              record.match.position());
}

TEST(MoveList, HeadersAndResultsHaveSeveralSpellings) {
    const std::string moves = "1. g2,g3,f4,g4,h4,g5\n2. a1\n";
    const Record record = records_in("Black: B2\nWhite = Bob\n" + moves).at(0);
    EXPECT_EQ(record.player(dark), "B2");
    EXPECT_EQ(record.player(light), "Bob");
    for (const char* rules : {"Ruleset: tabletop\n", "Rules tabletop\n", "**Rules:** tabletop\n"})
        EXPECT_EQ(records_in(rules + moves).at(0).match.rules(), parse_rules("tabletop")) << rules;
    const std::string resigned = sgf_head + "RE[B+R];W[g2,g3,f4,g4,h4,g5];B[a1])\n";
    for (const std::string& text : {moves + "B+R", moves + "3. resigns", moves + "Light resigns.",
                                    moves + "Result: Light resigned", "First: dark\nResult: B+R\n" + moves})
        EXPECT_EQ(rewritten(text), resigned) << text;
}

TEST(MoveList, ANewRoundStartsAtAHeadingOrAtNumberOne) {
    const std::string first_game = sgf_head + ";W[g2,g3,f4,g4,h4,g5];B[a1])\n";
    for (const char* text : {"Game 1\ng2,g3,f4,g4,h4,g5 a1\nGame 2\ng2,g3,f4,g4,h4,g5 a9,b9,b10 j1",
                             "1. g2,g3,f4,g4,h4,g5 2. a1\nAnd again\n1. g2,g3,f4,g4,h4,g5 2. a9,b9,b10 3. j1"})
        EXPECT_EQ(rewritten(text), first_game + clean_sgf) << text;
}

TEST(MoveList, AMistypedMoveIsNeverPassedOver) {
    const std::string start = "Title\n1. g2,g3,f4,g4,h4,g5\n";
    for (const auto& [rest, reason] : std::vector<std::pair<std::string, std::string>>{
             {"2. g4", "line 3, move 2, 'g4': g4 is occupied by the cathedral"},
             {"a9,b9,b1O", "line 3, move 2, 'a9,b9,b1O': 'b1O' is not a square"},
             {"k11", "line 3, move 2, 'k11': this is not a move"},
             {"a9,b9,", "line 3, move 2, 'a9,b9,': a square is missing"},
             {"2.", "line 3, move 2, '2.': no move follows the number"},
             {"2. the inn", "line 3, move 2, 'the': this is not a move"},
             {"the inn\nj1", "line 3, move 2, 'the inn': this is not a move"},
             {"a9,b9,b10 and j1", "line 3, move 3, 'and': this is not a move"},
             {"2. a9 b9 b10", "line 3, move 4, 'b10': number 2 has 3 moves; commas join"},
             {"2. a1\n3. j1\n4. a9,b9 b10", "line 5, move 5, 'b10': number 4 has 2 moves"},
             {"2.jl", "line 3, move 2, 'jl': this is not a move"},
             {"j1 good move", "line 3, move 2, 'j1 good move': this is not a move"},
             {"a9-b9-b10", "line 3, move 2, 'a9-b9-b10': this is not a move"},
             {"Ada: (j1)", "line 3, move 2, 'Ada: (j1)': this is not a move"},
             {"Dark: jl", "line 3, move 2, 'Dark: jl': this is not a move"},
             {"2. a1\n\nRules: tabletop", "line 5: the rules must be named before the moves"},
             {"3. j1", "line 3, move 2, '3': the number before it is 1, so a move is missing"},
             {"pass", "line 3, move 2, 'pass': Dark has a legal move here"},
             {"Light: j1", "line 3, move 2, 'j1': it is Dark's turn"},
         })
        EXPECT_THAT(rewritten(start + rest), testing::StartsWith(reason));
}

}  // namespace
}  // namespace cathedral::test
