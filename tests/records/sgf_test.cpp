#include <gmock/gmock.h>

#include "notation/position_string.hpp"
#include "records/records.hpp"

namespace cathedral::test {
namespace {

using testing::HasSubstr;
using testing::StartsWith;

std::string repeated(std::string_view text, std::size_t times) {
    std::string result;
    while (times-- > 0) result += text;
    return result;
}

TEST(Sgf, HoldsTheMovesAndKeepsNamesAsText) {
    Match match(parse_rules("tabletop"));
    for (const char* move : {"g2,g3,f4,g4,h4,g5", "b8,c8,c9,d9,d10", "a8,a9,a10", "a6,b6,b7/a9"})
        match.play(parse_turn(match.position(), move));
    const std::string text = to_string(make_record(match, {{"Zoë];B[a1", "back\\slash"}, "2026-03-01"}));
    EXPECT_EQ(text,
              "(;FF[4]GM[Cathedral]CA[UTF-8]RU[tabletop]PB[Zoë\\];B\\[a1]PW[back\\\\slash]DT[2026-03-01]"
              ";W[g2,g3,f4,g4,h4,g5];B[b8,c8,c9,d9,d10];W[a8,a9,a10];B[a6,b6,b7/a8])\n");
    const Record record = records_in(text).at(0);
    EXPECT_EQ(record.player(dark), "Zoë];B[a1");
    EXPECT_EQ(record.player(light), "back\\slash");
    EXPECT_EQ(record.match.position(), match.position());
}

TEST(Sgf, KeepsVariationsCommentsAndUnknownPropertiesExactly) {
    const std::string text = sgf_head +
                             "AP[a\\:b:1]XY[1][][\\]]C[two\nlines (;B[a1\\])];W[g2,g3,f4,g4,h4,g5];C[no move]"
                             "(;B[a9,b9,b10]KO[](;W[j1])(;W[j2]C[or];B[j1]))(;B[a1]ZZ[\\\\]))\n";
    EXPECT_EQ(rewritten(text), text);
    EXPECT_EQ(records_in(text).at(0).match.position(), after("standard", far_cathedral + "a9,b9,b10 j1"));
}

TEST(Sgf, ReadsItHoweverItIsLaidOut) {
    for (const std::string& text : std::vector<std::string>{
             "(;GM[CATHEDRAL]RU[STANDARD];W[G5, G2, G3, F4, G4, H4];B[ b10,\n a9,b9 ];W[J1])",
             "( \n;\tff[4] gm [cathedral]\n\n; w[g2,g3,f4,g4,h4,g5]\n;Black[a9,b9,\\\nb10] ;W[j1]\n)",
             "(;" + three_moves.substr(1).insert(0, ";") + ")",
             "(;GM[Cathedral](;W[g2,g3,f4,g4,h4,g5](;B[a9,b9,b10](;W[j1]))))",
             "Ada wrote:\n> (;GM[Cathedral];W[g2,g3,f4,g\n> 4,h4,g5]\n> ;B[a9,b9,b10];W[j1])\nCheers (;",
             "Our game (;-) [final]\n\n" + clean_sgf + "\n-- \nAda (Dark) :(",
         })
        EXPECT_EQ(rewritten(text), clean_sgf) << text;
}

TEST(Sgf, TheFirstMoveAndTheRulesSayWhoBuildsFirst) {
    EXPECT_EQ(records_in(clean_sgf).at(0).match.first_mover(0), dark);
    EXPECT_EQ(records_in("(;GM[Cathedral];B[g2,g3,f4,g4,h4,g5];W[j1])").at(0).match.first_mover(0), light);
    EXPECT_EQ(records_in("(;GM[Cathedral];RU[cathedral-start=centre];W[j1])").at(0).match.first_mover(0), light);
    EXPECT_EQ(records_in(to_string(make_record(Match({}, light)))).at(0).match.first_mover(0), light);
}

TEST(Sgf, SetsUpAPositionFromItsStringOrItsPieces) {
    const Position position = after("standard", far_cathedral + "a9,b9,b10 j1 a1");
    for (const std::string& set_up : {"PS[" + to_position_string(position) + "]",
                                      std::string("AB[a9,b9,b10][a1]AW[j1]AC[g2,g3,f4,g4,h4,g5]PL[W]")}) {
        EXPECT_EQ(records_in(sgf_head + set_up + ")").at(0).match.position(), position);
        EXPECT_EQ(records_in("(;GM[Cathedral];" + set_up + ";W[j2])").at(0).match.round().position_before(0), position);
    }
    EXPECT_EQ(records_in(to_string(make_record(Match(position)))).at(0).match.position(), position);
    EXPECT_THAT(rewritten(sgf_head + "AB[a1][a1,a2])"), StartsWith("line 1: "));
    EXPECT_THAT(rewritten(sgf_head + three_moves + "\n;AB[a1])"), StartsWith("line 2: a position can be set up only"));
}

TEST(Sgf, AResignationOrAForfeitEndsTheMatch) {
    for (const char* result : {"RE[B+R])", "RE[b+resign])", "RE[B+Time])", "RE[B+F])"})
        EXPECT_EQ(records_in(sgf_head + result).at(0).match.early_result().value().winner, dark);
    EXPECT_FALSE(records_in(sgf_head + "RE[B+3]" + three_moves + ")").at(0).match.is_over());
}

TEST(Sgf, ARefusalNamesTheLineTheMoveAndTheCause) {
    const std::string start = sgf_head + "\n;W[g2,g3,f4,g4,h4,g5]\n";
    for (const auto& [text, reason] : std::vector<std::pair<std::string, std::string>>{
             {start + ";B[g4])", "line 3, move 2, 'g4': g4 is occupied by the cathedral"},
             {start + ";W[a1])", "line 3, move 2, 'a1': it is Dark's turn, not Light's"},
             {start + "(;B[a1])\n(;B[a2];W[a2]))", "line 4, move 3, 'a2': a2 is occupied"},
             {start + ";B[])", "line 3, move 2, '': Dark has a legal move here, and nobody may pass"},
             {start + ";B[a1]W[a2])", "line 3, move 2, 'a1': a node holds one move"},
             {start + ";B[a9,b", "line 3, after move 1: the file is cut off inside 'B[a9,b'"},
             {start + ";B[a1]\n", "line 3, after move 2: the file is cut off"},
             {start + ");B[a1])", "line 3: ';B[a1])' lies outside any game"},
             {clean_sgf + "(", "the file is cut off at the start of a game"},
             {"\n(;GM[1]SZ[19];B[pd])", "line 2: this is a record of another game, Go"},
             {"(;GM[Blokus Duo];B[e10])", "line 1: this is a record of another game, GM 'Blokus Duo'"},
             {"(;GM[Blokus];1[a20])", "another game, GM 'Blokus'"},
             {start + ";Dark[a1])", "line 3, move 2, 'a1': in SGF, Dark's moves are B"},
             {start + "C[nice :-\\];B[a1])", "runs into a move, so its closing bracket is missing"},
             {start + ")B[a1])", "line 3: 'B[a1])' lies outside any game"},
             {clean_sgf + "\n1. g2,g3,f4,g4,h4,g5", "line 3: a list of moves can't share a file with SGF"},
             {"(;SZ[19];B[pd])", "line 1: this is a record of another game: its board's size is '19'"},
             {"(;FF[5]GM[Cathedral])", "newer than FF[4]"},
             {"(;\nCA[Klingon]PB[\x8e\x52])", "line 2: its encoding, 'Klingon', is not known here"},
             {"(;CA[EUC-JP]\nPB[\xa4])", "line 2: this is not 'EUC-JP'"},
             {start + ";B[tower a1,a2])", "it names a tower, and its squares are a stable"},
             {clean_sgf + "a1,a2", "line 2: a list of moves can't share a file with SGF"},
             {"(;RU[Japanese])", "line 1: "},
             {" \r\n", "it is empty"},
             {"Dear Ada,\nthanks for the game.", "it holds no game"},
             {std::string("\x89PNG\r\n\x1a\n\0\0\0\rIHDR and so on", 26), "this is not a text file"},
         })
        EXPECT_THAT(rewritten(text), HasSubstr(reason)) << text;
}

TEST(Sgf, NoPrefixOfAGamePassesForAWholeOne) {
    const std::string text = sgf_head + "C[a\\]b];W[g2,g3,f4,g4,h4,g5](;B[a1];W[j1])(;B[a2]))";
    for (std::size_t size = 2; size < text.size(); ++size) {
        EXPECT_THAT(rewritten(text.substr(0, size)), HasSubstr("cut off")) << size;
        EXPECT_THAT(rewritten(clean_sgf + text.substr(0, size)),
                    testing::AllOf(StartsWith("line 2"), HasSubstr("cut off")));
    }
}

TEST(Sgf, HoldsItsLimits) {
    const auto nested = [](std::size_t depth) {
        return sgf_head + "PL[W]" + repeated("(;C[x]", depth) + repeated(")(;C[y])", depth) + ")\n";
    };
    EXPECT_EQ(rewritten(nested(max_variation_depth)), nested(max_variation_depth));
    EXPECT_THAT(rewritten(nested(max_variation_depth + 1)), HasSubstr("variations nest at most 1000 deep"));
    EXPECT_EQ(records_in(sgf_head + repeated(";", max_parts_of_round - 5) + ")").size(), 1U);
    EXPECT_THAT(rewritten(sgf_head + repeated(";", max_parts_of_round) + ")"), HasSubstr("at most 200000 nodes"));
    EXPECT_EQ(records_in(sgf_head + repeated(";", 100'000) + ")").at(0).trees[0].nodes.size(), 1U);
}

TEST(Sgf, FollowsItsStandardInEscapesAndLineBreaks) {
    EXPECT_EQ(rewritten("(;PB[Ada\nL.]C[a\\\r\nb\\\n\rc\\\rd\n\re\\:]LB[a\\\\:b\\:]" + three_moves + ")"),
              sgf_head + "PB[Ada L.]C[abcd\ne:]LB[a\\\\:b\\:]" + three_moves + ")\n");
}

TEST(Sgf, GamesUnderAnEmptyRootStayApartIfTheyCannotBeVariations) {
    EXPECT_EQ(records_in("(;(;W[g2,g3,f4,g4,h4,g5])(;B[g2,g3,f4,g4,h4,g5]))").size(), 2U);
}

TEST(RecordEncoding, IsEachGamesOwn) {
    const std::string text =
        "(;CA[KOI8-R]PB[\xf1])\n(;CA[Shift_JIS]PB[\x94\\\\]])\n(;CA[ISO-2022-JP]PB[\x1b$BG=\x1b(B])"
        "(;CA[ISO-8859-2]PB[Ł])(;PB[Zoë Zo\xeb])";
    std::string names;
    for (const Record& record : records_in(text)) names.append(record.player(dark)) += ';';
    EXPECT_EQ(names, "Я;能];能;Ł;Zoë Zoë;");
}

TEST(RecordEncoding, MakesNoDifference) {
    const std::string expected = sgf_head + "PB[Zoë “€”]C[a\nb]" + three_moves + ")\n";
    const std::u16string wide = u"(;PB[Zoë “€”]C[a\r\nb];W[g2,g3,f4,g4,h4,g5];B[a9,b9,b10];W[j1])\r\n";
    for (const int high : {0, 1}) {
        for (const std::u16string& text : {wide, u"\ufeff" + wide}) {
            std::string bytes;
            for (const char16_t unit : text)
                for (const int half : {0, 1}) bytes += static_cast<char>(half == high ? unit >> 8 : unit & 0xff);
            EXPECT_EQ(rewritten(bytes), expected);
        }
    }
    EXPECT_EQ(rewritten("\xef\xbb\xbf" + expected), expected);
    EXPECT_EQ(rewritten("(;CA[ISO-8859-1]PB[Zo\xeb \x93\x80\x94]C[a\rb]" + three_moves + ")"), expected);
    EXPECT_THAT(rewritten(std::string("\xff\xfe(\0;\0C\0[\0\x3c\xd8\xf0\xdf]\0)\0", 18)), HasSubstr("C[🏰]"));
}

TEST(Sgf, AMoveUnderAnotherNameIsRefused) {
    for (const char* node : {";BB[a1])", ";1[a1,a2])", ";D[a1])"})
        EXPECT_THAT(rewritten(sgf_head + three_moves + node), testing::HasSubstr("Dark's moves are B")) << node;
    const std::string marked = sgf_head + three_moves + ";TR[a1]N[a1]XX[j1])\n";
    EXPECT_EQ(rewritten(marked), marked);
}

TEST(Sgf, Gb2312MeansTheTableOfChineseWindows) {
    EXPECT_EQ(records_in("(;CA[GB2312]PB[\x81\x5c]" + three_moves + ")").at(0).player(dark), "乗");
}

}  // namespace
}  // namespace cathedral::test
