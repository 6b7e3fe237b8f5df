#include <gmock/gmock.h>

#include "notation/records.hpp"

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

TEST(MoveList, ANewRoundStartsAtAHeadingOrAtNumberOne) {
    for (const char* text : {"Game 1\ng2,g3,f4,g4,h4,g5 a1\nGame 2\ng2,g3,f4,g4,h4,g5 a9,b9,b10 j1",
                             "1. g2,g3,f4,g4,h4,g5 2. a1\nAnd again\n1. g2,g3,f4,g4,h4,g5 2. a9,b9,b10 3. j1"})
        EXPECT_EQ(rewritten(text), sgf_head + ";W[g2,g3,f4,g4,h4,g5];B[a1])\n" + clean_sgf) << text;
}

TEST(MoveList, AMistypedMoveIsNeverPassedOver) {
    const std::string start = "Title\n1. g2,g3,f4,g4,h4,g5\n";
    for (const auto& [rest, reason] : std::vector<std::pair<std::string, std::string>>{
             {"2. g4", "line 3, move 2, 'g4': g4 is occupied by the cathedral"},
             {"a9,b9,b1O", "line 3, move 2, 'a9,b9,b1O': 'b1O' is not a square"},
             {"k11", "line 3, move 2, 'k11': 'k11' is off the board"},
             {"a9,b9,", "line 3, move 2, 'a9,b9,': a square is missing"},
             {"2.", "line 3, move 2, '2.': no move follows the number"},
             {"2. the inn", "line 3, move 2, 'the': this is not a move"},
             {"the inn\nj1", "line 3, move 2, 'the inn': this is not a move"},
             {"a9,b9,b10 and j1", "line 3, move 3, 'and': this is not a move"},
             {"3. j1", "line 3, move 2, '3': the number before it is 1, so a move is missing"},
             {"pass", "line 3, move 2, 'pass': Dark has a legal move here"},
             {"Light: j1", "line 3, move 2, 'j1': it is Dark's turn"},
         })
        EXPECT_THAT(rewritten(start + rest), testing::StartsWith(reason));
}

}  // namespace
}  // namespace cathedral::test
