#include "notation/written_match.hpp"

#include <gtest/gtest.h>

#include "base/input_error.hpp"

namespace cathedral::test {
namespace {

using Turns = std::vector<std::string>;

std::string refusal_of_written(const WrittenMatch& written) {
    try {
        replay(written);
    } catch (const InputError& error) {
        return std::string(error.problem().code()) + ": " + error.what();
    }
    return "none";
}

TEST(WrittenMatch, ComesBackAsItWasWritten) {
    const WrittenMatch written{.first_mover = light,
                               .rounds = {Turns{"g2,g3,f4,g4,h4,g5", "a1"}},
                               .early_result = Result::lost_by(dark, Ending::time)};
    const WrittenMatch again = to_written(replay(written));
    EXPECT_EQ(again.rounds, written.rounds);
    EXPECT_EQ(again.first_mover, light);
    EXPECT_EQ(again.start, std::nullopt);
    EXPECT_EQ(again.early_result, written.early_result);
}

TEST(WrittenMatch, ALoneRoundFromASetUpPositionIsTheWholeMatch) {
    const WrittenMatch written{.start = "v1.10-10-10-10-10-6K3-5KKK2-6K3-6K3-10.dark", .rounds = {Turns{"a1"}}};
    EXPECT_EQ(replay(written).rules().rounds, 1);
    EXPECT_EQ(to_written(replay(written)).start, written.start);
}

TEST(WrittenMatch, ARefusalNamesItsPlace) {
    EXPECT_EQ(refusal_of_written({.rounds = {Turns{"g2,g3,f4,g4,h4,g5", "g2"}}}),
              "in-round: round 1, move 2, 'g2': g2 is occupied by the cathedral");
    EXPECT_EQ(refusal_of_written({.rounds = {Turns(), Turns()}}),
              "round-after-unfinished: round 2 follows an unfinished one");
}

}  // namespace
}  // namespace cathedral::test
