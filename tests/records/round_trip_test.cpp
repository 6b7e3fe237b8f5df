#include <gmock/gmock.h>

#include "records/records.hpp"
#include "rules/random_move.hpp"
#include "support/random_rounds.hpp"

namespace cathedral::test {
namespace {

// Some are unfinished, some resigned or agreed drawn, and some start from a set-up position.
Match random_match(Random& random) {
    Rules rules = random_rules(random);
    rules.rounds = static_cast<std::uint8_t>(1 + random.below(3));
    Match match(rules, both_colours[random.below(2)]);
    if (random.below(4) == 0) match = Match(random_round(match.position(), random).position_before(3));
    for (int moves = random.below(120); moves > 0 && !match.is_over();) {
        if (match.between_rounds()) match.start_next_round();
        const Round round = random_round(match.position(), random);
        for (const Turn& turn : round.turns())
            if (moves-- > 0) match.play(turn);
    }
    if (!match.is_over() && random.below(3) == 0) match.resign(both_colours[random.below(2)]);
    if (!match.is_over() && random.below(3) == 0) match.end_early({Ending::agreed});
    return match;
}

void expect_same(const Match& read, const Match& played) {
    ASSERT_EQ(read.rounds().size(), played.rounds().size());
    for (std::size_t index = 0; index < played.rounds().size(); ++index) {
        EXPECT_EQ(read.rounds()[index].position_before(0), played.rounds()[index].position_before(0));
        EXPECT_TRUE(read.rounds()[index].turns() == played.rounds()[index].turns());
    }
    EXPECT_EQ(read.early_result(), played.early_result());
}

TEST(Records, AFileOfRandomMatchesIsReadBackAsSgfAndAsAList) {
    Random random(1);
    std::vector<Match> matches(soaked(150));
    for (Match& match : matches) match = random_match(random);
    for (const RecordFormat format : {RecordFormat::sgf, RecordFormat::list}) {
        std::string text;
        for (std::size_t index = 0; index < matches.size(); ++index)
            text += to_string(make_record(matches[index], {{"No. " + std::to_string(index), "Zoë"}}), format);
        const std::vector<Record> records = records_in(text);
        ASSERT_EQ(records.size(), matches.size());
        for (std::size_t index = 0; index < matches.size(); ++index) {
            expect_same(records[index].match, matches[index]);
            EXPECT_EQ(records[index].player(dark), "No. " + std::to_string(index));
        }
    }
}

TEST(Records, RoundsAreReadBackFromTheCourseFormatWithOrWithoutTheirPasses) {
    Random random(2);
    int with_passes = 0;
    for (int count = 0; count < soaked(100); ++count) {
        Match match;
        for (const Round round = random_round(match.position(), random); const Turn& turn : round.turns())
            match.play(turn);
        std::string text = to_string(make_record(match), RecordFormat::course);
        expect_same(records_in(text + "Pass\nPass\n").at(0).match, match);
        with_passes += text.find("Pass") != std::string::npos ? 1 : 0;
        while (text.find("Pass") != std::string::npos) text.erase(text.find("Pass"), 4);
        expect_same(records_in(text).at(0).match, match);
    }
    if (!has_whole_samples) return;
    EXPECT_GT(with_passes, 10);
}

TEST(Records, ABareListGoesOnIntoTheSecondRound) {
    Match match;
    Random random(3);
    std::string list;
    while (!match.is_over()) {
        if (match.between_rounds()) match.start_next_round();
        match.play({random_move(match.position(), random)});
        list += to_string(match.round().turns().back()) + " ";
    }
    EXPECT_EQ(rewritten(list), to_string(make_record(match)));
    const int margin = match.position().margin(dark);
    ASSERT_NE(margin, 0);
    EXPECT_EQ(records_in(list).at(0).trees.at(1).root().get("RE"),
              (margin > 0 ? "B+" : "W+") + std::to_string(std::abs(margin)));
}

TEST(Records, ANewGameInAListStartsWithDarkAgain) {
    Random random(4);
    std::string first_round;
    for (const Round round = random_round(Position(), random); const Turn& turn : round.turns())
        first_round += to_string(turn) + "\n";
    const std::string opening = "\ng2,g3,f4,g4,h4,g5 a1";
    for (const char* heading : {"Game 2", "Game: two", "Dark: Cy"})
        EXPECT_EQ(records_in((first_round + heading).append(opening)).at(1).match.first_mover(0), dark) << heading;
    EXPECT_EQ(records_in(first_round + "Round 2" + opening).at(0).match.position().score(light), 46);
    EXPECT_THAT(rewritten(first_round + "a1"), testing::HasSubstr("the round before is over"));
}

TEST(Records, GoingOnWithAMatchKeepsWhatWasWritten) {
    Record record = records_in(sgf_head + "XY[z];W[g2,g3,f4,g4,h4,g5](;B[a1]C[hm])(;B[a2]))").at(0);
    Match match = record.match;
    match.play(parse_turn(match.position(), "j1"));
    match.resign(dark);
    extend_record(record, match);
    EXPECT_EQ(to_string(record), sgf_head + "XY[z]RE[W+R];W[g2,g3,f4,g4,h4,g5](;B[a1]C[hm];W[j1])(;B[a2]))\n");
    EXPECT_THROW(extend_record(record, Match()), std::invalid_argument);
}

}  // namespace
}  // namespace cathedral::test
