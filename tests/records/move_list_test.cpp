#include <gmock/gmock.h>

#include "records/records.hpp"

namespace cathedral::test {
namespace {

// NOLINTBEGIN(bugprone-suspicious-missing-comma): a long file goes on over several literals.
TEST(MoveList, ReadsItHoweverItIsTyped) {
    for (const char* text : {
             "g2,g3,f4,g4,h4,g5 a9,b9,b10 j1",
             "g2,g3,f4,g4,h4,g5\r\n\r\na9,b9,b10\r\n\r\nj1\r\n",
             "1. g2,g3,f4,g4,h4,g5\n2. a9,b9,b10\n3. j1\n",
             "1.G2, G3, F4, G4, H4, G5 2.A9, B9, B10 3.J1",
             "1) g2,g3,f4,g4,h4,g5\ta9,b9,b10!?\n2) j1.",
             "01 g2 , g3,f4,g4,h4,g5;\n02: a9,\xc2\xa0"
             "b9,b10\n03 j1",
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
             "cathedral 1 g5; Dark builds the inn, turn 2, at b10\n\ntav j1",
             "g2,g3,f4,g4,h4,g5 cathedral a9,b9,b10 inn j1 tavern",
             "g2 g3 f4 g4 h4 g5    a9 b9 b10\nj1",
             "g2,g3,f4,g4,h4,g5, a9,b9,b10, j1",
             "g2,g3,f4,g4,h4,g5\na9 b9 b10\nj1",
             "g2,g3,f4,g4,h4,g5\na9 - b9 - b10\nj1\n\nThe Castle Inn\nada.b1@example.org",
             "g2g3f4g4h4g5 ａ９，ｂ９，ｂ１０ j1",
             "1. (g2,g3,f4,g4,h4,g5)\n2. inn (a9,b9,b10)\n3. j1 (Light)",
             "g2,g3,f4,g4,h4,g5 inn 2 b10 (a9,b9,b10) j1",
             R"(["g2,g3,f4,g4,h4,g5", "a9,b9,b10", "j1"])",
             "\x1b[1mg2,g3,f4,g4,h4,g5\x1b[0m a9,b9,b10 j1",
             "[1] Light -> g2,g3,f4,g4,h4,g5\n[2] inn @ a9,b9,b10\n[3] tavern → j1",
             "- [x] g2,g3,f4,g4,h4,g5\u2028- [x] a9,b9,b10\u2029- [ ] j1",
             "Zug 1: g2,g3,f4,g4,h4,g5\nZug 2: a9,b9,b10\nZug 3: j1",
             "┌─┬─┐\n│1│g2,g3,f4,g4,h4,g5│\n│2│a9,b9,b10│\n│3│j1│\n└─┴─┘",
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
    EXPECT_EQ(record.match.winner(), dark);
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

TEST(MoveList, RemarksBecomeComments) {
    EXPECT_EQ(
        rewritten(
            "# Ours\ng2,g3,f4,g4,h4,g5 {far\noff} a9,b9,b10 (a1 was better) # the corner\n// hm\nj1 - a small one"),
        sgf_head +
            "C[Ours];W[g2,g3,f4,g4,h4,g5]C[far\noff];B[a9,b9,b10]C[a1 was better\nthe corner\nhm]"
            ";W[j1]C[a small one])\n");
}

TEST(MoveList, NamesMayStandForColours) {
    const std::string moves = "Ada: g2,g3,f4,g4,h4,g5\nBen: a9,b9,b10\nAda: j1\n";
    EXPECT_EQ(rewritten(moves + "Ben: a1"), sgf_head + "PB[Ben]PW[Ada]" + three_moves + ";B[a1])\n");
    EXPECT_THAT(rewritten(moves + "Ada: a1"), testing::HasSubstr("not the turn of 'Ada'"));
    EXPECT_EQ(records_in("Dark: Ada\nLight: Ben\n" + moves).at(0).match.first_mover(0), light);
}

TEST(MoveList, AChatsTimesAndSendersArePassedOver) {
    const std::array moves{"g2,g3,f4,g4,h4,g5", "a9,b9,b10", "j1", "a1", "j2"};
    const auto chat = [&](std::string_view before, std::string_view after) {
        std::string text;
        for (std::size_t index = 0; index < moves.size(); ++index)
            text.append(before).append(index % 2 == 0 ? "Ben" : "Ada").append(after).append(moves[index]) += '\n';
        return text;
    };
    const std::string played = three_moves + ";B[a1];W[j2])\n";
    const std::string named = sgf_head + "PB[Ada]PW[Ben]" + played;
    for (const std::string& text : {chat("[29/12/2026, 10:01:11] ", ": "), chat("12/29/26, 9:01\u202fPM - ", ": "),
                                    chat("[10:01] <", "> "), chat("2026-12-29T10:00:01Z ", ": ")})
        EXPECT_EQ(rewritten(text), named) << text;
    for (const char* time : {" — Today at 10:02\n", "  10:02 AM\n", ", [29.12.2026 10:02]\n"})
        EXPECT_EQ(rewritten(chat("", time)), sgf_head + played) << time;
    EXPECT_THAT(rewritten(chat("[10:01] ", ": ") + "[10:02] Ben: a2"), testing::HasSubstr("not the turn of 'Ben'"));
    EXPECT_THAT(rewritten(chat("", " 10:02\n") + "\nAda went for a2 at 10:03\na3"), testing::StartsWith("line 12,"));
}

TEST(MoveList, AMoveInMarkupIsRefusedAtItsLine) {
    EXPECT_THAT(rewritten("{\n\"moves\": [\n\"g2,g3,f4,g4,h4,g5\"\n]}"),
                testing::AllOf(testing::StartsWith("line 3: "), testing::HasSubstr("inside a remark or markup")));
}

TEST(MoveList, TwoSquaresSideBySideAreAStableOnlyWhereNothingElseFits) {
    EXPECT_EQ(moves_in(far_cathedral + "a9 a10"), far_cathedral + "a9 a10");
    EXPECT_EQ(moves_in("g2 g3 f4 g4 h4 g5\na9 a10"), far_cathedral + "a9,a10");
    EXPECT_EQ(moves_in(far_cathedral + "\na9 a10\nj1 d6,d7,d8"), far_cathedral + "a9 a10 j1 d6,d7,d8");
    EXPECT_EQ(moves_in(far_cathedral + "\na9 a10"), far_cathedral + "a9 a10");
    EXPECT_THAT(warnings_of(far_cathedral + "\na9 a10"), testing::StartsWith("line 2: 'a9 a10' is read as two moves"));
    EXPECT_THAT(moves_in(far_cathedral + "\nj1\nd6,d7,d8\na9 a10"),
                testing::StartsWith("line 4: 'a9 a10' could be one move or two"));
}

TEST(MoveList, AMistypedFirstMoveIsNoTitle) {
    EXPECT_THAT(rewritten("Rules: cathedral-start=centre\nDrak j1\na1"),
                testing::StartsWith("line 2, move 1, 'Drak j1'"));
    EXPECT_THAT(rewritten("Lihgt g2,g3,f4,g4,h4,g5\na1"), testing::StartsWith("line 1, move 1"));
    EXPECT_THAT(rewritten(far_cathedral + "\n9,b9,b10"), testing::StartsWith("line 2, move 2, '9,'"));
}

TEST(MoveList, AConversionKeepsAResultOrSaysWhatItLeavesOut) {
    const Record scored = records_in(sgf_head + "RE[B+3]PB[Ada]" + three_moves + ")").at(0);
    EXPECT_THAT(losses_in(scored, RecordFormat::list), testing::IsEmpty());
    EXPECT_EQ(records_in(to_string(scored, RecordFormat::list)).at(0).trees[0].info("RE"), "B+3");
    EXPECT_THAT(losses_in(scored, RecordFormat::course), testing::ElementsAre("the result 'B+3'", "Dark's name"));
    const Record rich = records_in(sgf_head + "PW[" + std::string(1001, 'x') + "]RE[Void]EV[x]" + three_moves +
                                   "(;B[a1]C[hm])(;B[a2]))")
                            .at(0);
    EXPECT_THAT(
        losses_in(rich, RecordFormat::list),
        testing::ElementsAre("Light's name", "the result 'Void'", "the property 'EV'", "variations", "comments"));
    EXPECT_THAT(losses_in(rich, RecordFormat::sgf), testing::IsEmpty());
}

TEST(MoveList, AMistypedMoveIsNeverPassedOver) {
    const std::string start = "Title\n1. g2,g3,f4,g4,h4,g5\n";
    for (const auto& [rest, reason] : std::vector<std::pair<std::string, std::string>>{
             {"2. g4", "line 3, move 2, 'g4': g4 is occupied by the cathedral"},
             {"a9,b9,b1O", "line 3, move 2, 'a9,b9,b1O': 'b1O' is not a square"},
             {"k11", "line 3, move 2, 'k11': this is not a move"},
             {"a9,b9,", "line 3, move 2, 'a9,b9,': a square is missing"},
             {"2.", "line 3, move 2, '2.': no move follows the number"},
             {"2. the inn", "line 3, move 2, 'inn': write the piece's squares"},
             {"the inn\nj1", "line 3, move 2, 'the inn': this is not a move"},
             {"a9,b9,b10 and j1", "line 3, move 3, 'and': this is not a move"},
             {"2. a9 b9 c1", "line 3, move 4, 'c1': number 2 has 3 moves; commas join"},
             {"2. a1\n3. j1\n4. a9,b9 b10", "line 5, move 5, 'b10': number 4 has 2 moves"},
             {"2.jl", "line 3, move 2, 'jl': this is not a move"},
             {"j1 good move", "line 3, move 2, 'j1 good move': this is not a move"},
             {"\nk11", "line 4, move 2, 'k11': this is not a move, and may be a mistyped square"},
             {"\nDark: jl", "line 4, move 2, 'Dark: jl': this is not a move"},
             {"\nd6 to d8", "line 4, move 2, 'd6 to d8': this is not a move"},
             {"\nbridge@d8", "line 4, move 2, 'bridge@d8': this is not a move"},
             {"\nj 1", "line 4, move 2, 'j 1': this is not a move"},
             {"\nLast move: J1", "line 4, move 2, 'Last move: J1': this is not a move"},
             {"\nDark: Tavern goes on j1", "line 4, move 2, 'Dark: Tavern goes on j1': this is not a move"},
             {"\nDrak J1", "line 4, move 2, 'Drak J1': this is not a move"},
             {"\nAfter lunch Ben went for a1,a2", "line 4, move 2, 'After lunch Ben went for a1,a2': this is not"},
             {"\n3 90 1 0", "line 4, move 2, '3 90 1 0': this is not a move"},
             {"2. “ä9” …", "line 3, move 2, 'ä9': this is not a move"},
             {"stable a9 a10 a8",
              "line 3, move 2, 'stable a9 a10 a8': it names a stable, and its squares are a bridge"},
             {"2. Dunkel a1", "line 3, move 2, 'Dunkel': this is not a move"},
             {"\nDunkel a1", "line 4, move 2, 'Dunkel a1': this is not a move, as 'Dunkel' is no colour or piece"},
             {"d6 -> d8", "line 3, move 2, 'd6 -> d8': this is not a move"},
             {"tavern top right", "line 3, move 2, 'tavern top right': this is not a move"},
             {"\ntavernj1", "line 4, move 2, 'tavernj1': this is not a move"},
             {"j", "line 3, move 2, 'j': this is not a move"},
             {"Result: j1", "line 3, move 2, 'Result: j1': this is not a move"},
             {"2. \"a9,b9", "line 3: a quotation mark is still open"},
             {"a1 (a2", "line 3: a bracket is still open"},
             {"a1 {good\nj1 {bad}", "line 3: a remark opens with { and never closes"},
             {"Ada: (j1)", "line 3, move 2, 'Ada: (j1)': this is not a move"},
             {"Dark: jl", "line 3, move 2, 'Dark: jl': this is not a move"},
             {"2. a1\n\nRules: tabletop", "line 5: the rules must be named before the moves"},
             {"3. j1", "line 3, move 2, '3': the number before it is 1, so a move is missing"},
             {"pass", "line 3, move 2, 'pass': Dark has a legal move here"},
             {"Light: j1", "line 3, move 2, 'j1': it is Dark's turn"},
         })
        EXPECT_THAT(rewritten(start + rest), testing::StartsWith(reason));
}

// NOLINTEND(bugprone-suspicious-missing-comma)

}  // namespace
}  // namespace cathedral::test
