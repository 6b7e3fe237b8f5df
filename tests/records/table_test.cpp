#include <gmock/gmock.h>

#include "records/records.hpp"

namespace cathedral::test {
namespace {

// NOLINTBEGIN(bugprone-suspicious-missing-comma): a long file goes on over several literals.
TEST(Tables, AreReadHoweverTheyAreLaidOut) {
    for (const char* text : {
             "Club "
             "night,,\n,,\nSquares,Piece,Player,Move\n\"g2,g3,f4,g4,h4,g5\",cathedral,Light,1\n,,,\n\"a9,b9,b10\",inn,"
             "Dark,2\nj1,tavern,Light,3\n,,,4\nTotal,,,3",
             "sep=;\nZug;Spieler;Felder;Zeit\n1;Hell;g2 g3 f4 g4 h4 g5;0:12\n2;Dunkel;a9 b9 b10;0:40\n3;Hell;j1;1:02",
             "No,Squares,Captured,Best move\n1,g2,g3,f4,g4,h4,g5,,\n2,\"a9,b9,b10\",,\"a1,a2\"\n3,j1,,\"j1,j2\"",
             "#,Square 1,Square 2,Square 3,Square 4,Square 5,Square 6\n1,g2,g3,f4,g4,h4,g5\n2,a9,b9,b10,,,\n3,j1,,,,,",
             "g2;g3;f4;g4;h4;g5\na9;b9;b10;;;\nj1;;;;;",
             "\"g2\",\"g3\",\"f4\",\"g4\",\"h4\",\"g5\"\n\"a9\",\"b9\",\"b10\"\n\"j1\"",
             "1,Light,cathedral,\"g2,g3,f4,g4,h4,g5\"\n2,Dark,inn,\"a9,b9,b10\"\n3,Light,tavern,j1",
             "\tMove\tPiece\tTurn\tSquare\n\t1\tcathedral\t1\tg5\n\t2\tinn\t2\tb10\n\t3\ttavern\t1\tj1",
             "| Dark | Light |\n|:-:|:-:|\n| | `g2,g3,f4,g4,h4,g5` |\n| **a9,b9,b10** | j1 |",
             "Move,Squares\n1,=\"g2,g3,f4,g4,h4,g5\"\n2,=\"a9,b9,b10\"\n3,=\"j1\"",
             "Dark;Light\na9,b9,b10;g2,g3,f4,g4,h4,g5\n;j1",
             "Cathedral: g2,g3,f4,g4,h4,g5\n\nNo | Dark | Light\n1 | a9,b9,b10 | j1",
             "Move,Squares\n1,\"g2,g3,f4,g4,h4,g5\"\n2. a9,b9,b10\nj1",
         })
        EXPECT_EQ(rewritten(text), clean_sgf) << text;
}

TEST(Tables, KeepNotesNamesAndRules) {
    EXPECT_EQ(
        rewritten("Rules,tabletop,\nDark,Ben,\n\"Light: Ada\",,\nNotes,Who,Squares\n\"a \"\"far\"\" one,\nnot a1\",Ada,"
                  "\"g2,g3,f4,g4,h4,g5\"\n,Ben,a1\nResult,B+R,"),
        "(;FF[4]GM[Cathedral]CA[UTF-8]RU[tabletop]PB[Ben]PW[Ada]RE[B+R];W[g2,g3,f4,g4,h4,g5]C[a \"far\" one,\n"
        "not a1];B[a1])\n");
}

TEST(Tables, SayWhoBuildsFirst) {
    for (const char* text :
         {"#|Dark|Light\n1|g2,g3,f4,g4,h4,g5|a1\n2|j1|", "g2,g3,f4,g4,h4,g5\nLight   Dark\na1      j1",
          "Player;Squares\nneutral;g2,g3,f4,g4,h4,g5\nLight;a1\nDark;j1"})
        EXPECT_EQ(rewritten(text), sgf_head + ";B[g2,g3,f4,g4,h4,g5];W[a1];B[j1])\n") << text;
}

TEST(Tables, MayHoldSeveralGames) {
    const std::string first = sgf_head + ";W[g2,g3,f4,g4,h4,g5];B[a1])\n";
    EXPECT_EQ(rewritten("Game;Squares\n1;g2,g3,f4,g4,h4,g5\n1;a1\n2;g2,g3,f4,g4,h4,g5\n;a9,b9,b10\n;j1"),
              first + clean_sgf);
    const auto games =
        records_in("Dark\tLight\tMoves\nAda\tBen\tg2,g3,f4,g4,h4,g5 a1\nCy\tAda\tg2,g3,f4,g4,h4,g5 a2 j1");
    ASSERT_EQ(games.size(), 2U);
    EXPECT_EQ(games[1].player(dark), "Cy");
    EXPECT_EQ(games[1].match.position(), after("standard", far_cathedral + "a2 j1"));
}

TEST(Tables, NeverLoseOrChangeAMove) {
    const std::string start = "Move,Player,Piece,Squares,Notes\n1,Light,cathedral,\"g2,g3,f4,g4,h4,g5\",\n";
    for (const auto& [rest, reason] : Cases{
             {"2,Dark,tower,\"a9,b9,b10\",", "it names a tower, and its squares are an inn"},
             {"2,Dark,square,a9,", "it names a square, and its squares are a tavern"},
             {"2,Light,inn,\"a9,b9,b10\",", "it is Dark's turn"},
             {"3,Dark,inn,\"a9,b9,b10\",", "a move is missing"},
             {"2,Dark,inn,,", "'inn' looks like a move"},
             {"2,Dark,,,\"a9,b9,b10\"", "'a9,b9,b10' looks like a move"},
             {"2,Dark,tavern,jl,", "may be a mistyped square"},
             {"2,Dark,,a9 b9 c1,", "no piece has that shape"},
             {"2,Dark,,\"a9,b9", "a quotation mark is still open"},
             {"2,Dark,inn,\"a9,b9,", "a square is missing"},
         })
        EXPECT_THAT(rewritten(start + rest), testing::AllOf(testing::StartsWith("line 3"), testing::HasSubstr(reason)));
    EXPECT_THAT(rewritten("No;Move;Reply\n1;g2,g3,f4,g4,h4,g5;a9,b9,b10"),
                testing::HasSubstr("'Reply' holds moves too"));
    EXPECT_THAT(rewritten("No;Ada;Ben\n1;g2,g3,f4,g4,h4,g5;a1\n2;;j1"), testing::HasSubstr("not the turn of 'Ben'"));
}

// NOLINTEND(bugprone-suspicious-missing-comma)

}  // namespace
}  // namespace cathedral::test
