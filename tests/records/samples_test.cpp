// The files in tests/data/records, each of which shows one way to write a game down.
#include <gmock/gmock.h>

#include <fstream>
#include <sstream>

#include "records/records.hpp"

namespace cathedral::test {
namespace {

std::string sample(const std::string& name) {
    std::ostringstream bytes;
    bytes << std::ifstream(CATHEDRAL_TEST_DATA "/records/" + name, std::ios::binary).rdbuf();
    return bytes.str();
}

TEST(Samples, GiveTheirMoves) {
    const std::string six = "a9,b9,b10 j1 d6,d7,d8 j9,j10 a1,b1,a2,b2";
    for (const auto& [name, moves] : Cases{
             {"piece-and-anchor.txt", "a9,b9,b10"},
             {"piece-spaced-squares.txt", "a9,a10 j1,j2"},
             {"last-move-dropped.txt", "a9,b9,b10 j1"},
             {"last-move-dashes.txt", "a9,b9,b10 j1 d6,d7,d8"},
             {"sheet-comma.csv", six},
             {"sheet-semicolon.csv", six},
             {"sheet-one-column.csv", six},
             {"sheet-square-per-cell.csv", six},
             {"sheet-notes-column.txt", six},
             {"markdown-table.txt", six},
             {"spaced-squares.txt", six},
             {"dashed-squares.txt", six},
             {"player-names.txt", six},
             {"columns-under-cathedral.txt", six},
             {"own-replay-output.txt", six},
             {"brace-remark.txt", six},
             {"typographic-ellipsis.txt", six},
             {"chat-turns.txt", "a9,b9,b10"},
             {"share-link.txt", "a1 j10"},
         }) {
        EXPECT_EQ(moves_in(sample(name)), far_cathedral + moves) << name;
        EXPECT_EQ(warnings_of(sample(name)), "") << name;
    }
}

TEST(Samples, KeepWhatTheySayBesideTheMoves) {
    for (const auto& [name, part] : Cases{
             {"soft-break-lf-cr.sgf", "C[whole]"},
             {"sheet-notes-column.txt", "B[a9,b9,b10]C[solid]"},
             {"brace-remark.txt", "B[d6,d7,d8]C[solid]"},
             {"remark.txt", "W[g2,g3,f4,g4,h4,g5]C[my remark]"},
             {"declared-latin2.sgf", "PB[Łucja]"},
             {"declared-shift-jis.sgf", "PB[能]"},
             {"latin2-by-alias.sgf", "PB[Łukasz]"},
             {"empty-root.sgf", "RU[standard](;W[g2,g3,f4,g4,h4,g5];B[a9,b9,b10])(;W[e4,e5,d6,e6,f6,e7]))"},
             {"bracketed-variation.txt", "g5](;B[a1];W[j10])(;B[a2];W[j1]))"},
         })
        EXPECT_THAT(rewritten(sample(name)), testing::HasSubstr(part)) << name;
}

TEST(Samples, HaveTheirNamesAndResultBelowTheRoot) {
    for (const auto& [name, loser] :
         {std::pair("game-info-below-root.sgf", dark), {"game-info-in-second-node.sgf", light}}) {
        const Record read = records_in(sample(name)).at(0);
        for (const RecordFormat format : {RecordFormat::sgf, RecordFormat::list}) {
            const Record record = records_in(to_string(read, format)).at(0);
            EXPECT_EQ(record.player(dark), "Ben");
            EXPECT_EQ(record.player(light), "Ada");
            EXPECT_EQ(record.match.early_result(), Result::lost_by(loser, Ending::resigned));
        }
    }
}

TEST(Samples, AreRefusedWithTheLikelyCause) {
    for (const auto& [name, pattern] : Cases{
             {"wrong-piece-name.txt", "line 2, .*it names a tower, and its squares are an inn"},
             {"named-turn-dropped.cathedral", "line 2, move 2, 'black inn 90 1 0': .*"},
             {"mistyped-last-move.txt", "line 4, move 3, 'Lihgt j1': .*"},
             {"rows-from-top.txt", "line 3, .*legal if row 1 is at the top.*Rows: from the top.*"},
             {"mail-server-notation.txt", "line 3, .*notation of piece, facing and square.*"},
         })
        EXPECT_THAT(rewritten(sample(name)), testing::MatchesRegex(pattern));
    EXPECT_EQ(moves_in("Rows: from the top\n" + sample("rows-from-top.txt")), far_cathedral + "j10 c1,d1,b2,c2,c3");
}

TEST(Samples, GetTheirWarnings) {
    EXPECT_EQ(warnings_of(sample("result-contradicts-moves.sgf")), "line 1: RE says 'W+9', but the moves give B+1\n");
    EXPECT_THAT(warnings_of(sample("undeclared-cp1251.sgf")),
                testing::StartsWith("line 1: the file names no encoding and is not UTF-8"));
}

}  // namespace
}  // namespace cathedral::test
