// A draw by agreement ends the match. A tie is only the score of a round, and neither may be taken for the other.
#include <gmock/gmock.h>

#include "notation/moves.hpp"
#include "records/records.hpp"
#include "records/revision.hpp"
#include "rules/random_move.hpp"

namespace cathedral::test {
namespace {

using testing::HasSubstr;
using testing::IsEmpty;
using testing::Not;

const Result agreed_draw{Ending::agreed};
const std::string drawn_moves = ";W[g2,g3,f4,g4,h4,g5];B[a1])\n";
const std::string drawn_sgf = sgf_head + "RE[0]EN[agreed]" + drawn_moves;
const std::string drawn_link = "#review?v=1&moves=g2,g3,f4,g4,h4,g5+a1";

Match after_an_uneven_round(const std::string& rules) {
    Random random(3);
    Match match(parse_rules(rules));
    while (!match.position().is_over()) match.play({random_move(match.position(), random)});
    EXPECT_NE(match.position().margin(dark), 0);
    return match;
}

TEST(AgreedDraw, EveryWayToWriteItGivesTheSameSgf) {
    const std::string list = "1. g2,g3,f4,g4,h4,g5\n2. a1\n";
    for (const std::string& text :
         {drawn_sgf, list + "Result: draw agreed", list + "Result: Drawn by agreement.", list + "Draw agreed",
          list + "The players agree to a draw.", drawn_link + "&draw=agreed"}) {
        EXPECT_EQ(records_in(text).at(0).match.result(), agreed_draw) << text;
        EXPECT_THAT(rewritten(text), HasSubstr("RE[0]EN[agreed]")) << text;
    }
    EXPECT_THAT(losses_in(records_in(drawn_sgf).at(0), RecordFormat::list), IsEmpty());
    EXPECT_THAT(losses_in(records_in(drawn_sgf).at(0), RecordFormat::course),
                testing::Contains("the draw by agreement"));
}

TEST(AgreedDraw, ATieAloneIsNone) {
    const std::string tied = sgf_head + "RE[0]" + drawn_moves;
    const std::string won = sgf_head + "RE[B+3]EN[agreed]" + drawn_moves;
    for (const std::string& text : {tied, won, std::string("g2,g3,f4,g4,h4,g5 a1\nResult: draw")})
        EXPECT_EQ(records_in(text).at(0).match.result(), std::nullopt) << text;
}

TEST(AgreedDraw, BetweenRoundsItIsNotTheScoreAndTheNextTreeIsAnotherMatch) {
    for (const bool has_next_begun : {false, true}) {
        Match match = after_an_uneven_round("standard");
        if (has_next_begun) match.start_next_round();
        match.end_early(agreed_draw);
        for (const RecordFormat format : {RecordFormat::sgf, RecordFormat::list}) {
            const std::string text =
                to_string(make_record(match), format) + to_string(make_record(Match(Rules(), light)), format);
            RecordReader reader(text);
            const Match read = reader.next().value().match;
            EXPECT_EQ(read.result(), agreed_draw);
            EXPECT_EQ(read.rounds().size(), match.rounds().size());
            EXPECT_EQ(reader.next().value().match.result(), std::nullopt);
            EXPECT_THAT(reader.notes().warnings, IsEmpty());
        }
    }
}

TEST(AgreedDraw, ItCannotOverruleAMatchThatWasPlayedOut) {
    const Match match = after_an_uneven_round("rounds=1");
    RecordReader reader(to_string(make_record(match), RecordFormat::list) + "Result: draw agreed\n");
    EXPECT_EQ(reader.next().value().match.result(), match.result());
    EXPECT_EQ(reader.notes().warnings.size(), 1U);
}

TEST(AgreedDraw, ItIsGoneOnceThePlayGoesOn) {
    Record record = records_in(drawn_sgf).at(0);
    const Record drawn = record;
    Match match = record.match;
    match.undo();
    match.play(parse_turn(match.position(), "j1"));
    extend_record(record, match);
    EXPECT_EQ(to_string(record), sgf_head + ";W[g2,g3,f4,g4,h4,g5];B[a1];W[j1])\n");

    const std::vector<Turn>& turns = match.round().turns();
    const std::string revised = revised_sgf(drawn, 0, {}, {{turns[0], {{turns[1], {{turns[2], {}}}}}}});
    EXPECT_THAT(revised, HasSubstr("B[a1]C[Result as played: draw agreed]"));
    EXPECT_THAT(revised, Not(HasSubstr("EN[")));
}

TEST(AgreedDraw, ALinkWithADoubtfulEndingIsRefused) {
    for (const char* ending : {"&draw=yes", "&draw=agreed&resigned=dark", "&resigned=dark&by=agreed"})
        EXPECT_THAT(rewritten(drawn_link + ending), HasSubstr("the link can't end with")) << ending;
}

}  // namespace
}  // namespace cathedral::test
