#include "records/course.hpp"

#include <gmock/gmock.h>

#include "records/records.hpp"
#include "support/conformance.hpp"

namespace cathedral::test {
namespace {

TEST(CourseFormat, KnowsEveryPieceAtEveryTurn) {
    const auto cases = read_cases("course-format.jsonl");
    EXPECT_EQ(cases.size(), 23U * 4);
    for (const auto& known : cases) {
        const Piece piece = records::parse_course_line(known.at("line").get<std::string>());
        EXPECT_EQ(to_string(piece.move), known.at("move").get<std::string>()) << known;
        EXPECT_EQ(std::string(piece.owner ? name_of(*piece.owner) : "neutral"), known.at("owner").get<std::string>())
            << known;
    }
}

TEST(CourseFormat, IsToldFromItsContent) {
    for (const char* text :
         {"23 0 6 6\n3 90 1 0\n12 0 9 9\n", "> 23 0 6 6\n> 3 90 1 0\n> 12 0 9 9\nAda\n030 12 34 56\nP.S. Try a1,a2",
          "Turn: 23 0 6 6\n12:30 Ada: 3 90 1 0\n3. 12 0 9 9", "id;degrees;x;y\n23;0;6;6\n3;90;1;0\n12;0;9;9",
          "Game of 25 12 2026\r\n\r\n23  0 6 6 \r\n\r\n3\t90\t1\t0\r\n12, 270, 9, 9\r\n--\r\n0431 210 4100"})
        EXPECT_EQ(rewritten(text), clean_sgf) << text;
    EXPECT_EQ(rewritten("23 0 6 6 # first"), sgf_head + ";W[g2,g3,f4,g4,h4,g5]C[first])\n");
}

TEST(CourseFormat, ARefusalNamesTheLineTheMoveAndTheCause) {
    for (const auto& [rest, reason] : std::vector<std::pair<std::string, std::string>>{
             {"Pass\n12 0 9 9", "line 2, move 2, 'Pass': Dark has a legal move here, and nobody may pass by choice"},
             {"1 0 0 0\nPASS", "line 3, move 3, 'PASS': Light has a legal move here"},
             {"12 0 9 9", "line 2, move 2, '12 0 9 9': the tavern on j1: it is Dark's turn"},
             {"1 0 6 6", "line 2, move 2, '1 0 6 6': the tavern on g4: g4 is occupied"},
             {"23 0 2 2", "line 2, move 2, '23 0 2 2': the cathedral on"},
             {"4 0 0 0", "line 2, move 2, '4 0 0 0': the piece would stick out of the board"},
             {"24 0 1 1", "line 2, move 2, '24 0 1 1': a piece's id runs from 1 to 23"},
             {"1 45 1 1", "line 2, move 2, '1 45 1 1': a piece is turned by"},
             {"1 0 10 1", "line 2, move 2, '1 0 10 1': x and y run from 0 to 9"},
             {"3 180 1", "line 2, move 2, '3 180 1': a line must be four numbers"},
             {"3 1", "line 2, move 2, '3 1': a line must be four numbers"},
             {"7 9O 4 4", "line 2, move 2, '7 9O 4 4': a line must be four numbers"},
             {"790 4 4", "line 2, move 2, '790 4 4': a line must be four numbers"},
             {"\nthen tavern 0 9 9", "line 3, move 2, 'then tavern 0 9 9': a line must be"},
             {"\nj1", "line 3, move 2, 'j1': a line must be"},
             {"oops\n1 0 0 0", "line 2, move 2, 'oops': a line must be"},
         })
        EXPECT_THAT(rewritten("23 0 6 6\n" + rest), testing::StartsWith(reason));
}

}  // namespace
}  // namespace cathedral::test
