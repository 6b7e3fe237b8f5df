#include "records/clocks.hpp"

#include <gmock/gmock.h>

#include "records/records.hpp"
#include "support/random_rounds.hpp"

namespace cathedral::test {
namespace {

using namespace std::chrono_literals;
using testing::ElementsAre;
using testing::HasSubstr;

TEST(RecordClocks, AreWrittenAsSgfHasThem) {
    Record record = records_in(sgf_head + ";W[g2,g3,f4,g4,h4,g5];B[a1];W[j1];B[a3])").at(0);
    const RecordClocks clocks{{{300s, 5s}}, {{300s, std::nullopt, 290'050ms, 0ms}}};
    note_clocks(record, clocks);
    const std::string text = to_string(record);
    EXPECT_EQ(text, sgf_head + "TM[300]OT[5 fischer];W[g2,g3,f4,g4,h4,g5]WL[300];B[a1];W[j1]WL[290.05];B[a3]BL[0])\n");
    EXPECT_EQ(clocks_in(records_in(text).at(0)), clocks);
    EXPECT_THAT(losses_in(record, RecordFormat::list), ElementsAre("the clocks"));
}

TEST(RecordClocks, AreReadBackForAWholeMatchWithHandicaps) {
    Random random(1);
    Match match(parse_rules("head-start=light:2,bonus=dark:40"));
    RecordClocks clocks{{{90s, 0s}}, {}};
    while (!match.is_over()) {
        if (match.between_rounds()) match.start_next_round();
        clocks.time_left.emplace_back();
        for (const Round round = random_round(match.position(), random); const Turn& turn : round.turns()) {
            match.play(turn);
            clocks.time_left.back().emplace_back(random.below(90'000));
        }
    }
    Record record = make_record(match);
    note_clocks(record, clocks);
    const Record read = records_in(to_string(record)).at(0);
    EXPECT_EQ(clocks_in(read), clocks);
    EXPECT_EQ(read.match.result(), match.result());
}

TEST(RecordClocks, WhatIsNoTimeIsUnknownAndKept) {
    const Record record =
        records_in(sgf_head + "TM[600]OT[5x30 byo-yomi];W[g2,g3,f4,g4,h4,g5]WL[soon];B[a1]BL[-0.5];W[j1]WL[ 1.23456 ])")
            .at(0);
    EXPECT_EQ(clocks_in(record), (RecordClocks{std::nullopt, {{std::nullopt, std::nullopt, 1234ms}}}));
    EXPECT_THAT(to_string(record), HasSubstr("OT[5x30 byo-yomi]"));
}

}  // namespace
}  // namespace cathedral::test
