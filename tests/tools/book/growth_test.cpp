#include <gmock/gmock.h>

#include "engine/book/advice.hpp"
#include "engine/book/findings.hpp"
#include "tools/book/survey.hpp"

namespace cathedral::book {
namespace {

Position after(std::initializer_list<Move> moves) {
    Position position;
    for (const Move move : moves) position.play(move);
    return position;
}

void enter(Book& book, const Position& position, std::vector<Choice> choices) {
    const Frame frame = frame_of(position);
    for (Choice& choice : choices) choice.move = frame.symmetry(choice.move);
    book.entries[frame.key].choices = choices;
}

Move tavern(int column) { return *Move::covering(bit(square_at({column, 0}))); }

double reach_of(const std::vector<SurveyedPosition>& positions, const Position& position) {
    const Key key = frame_of(position).key;
    return std::find_if(positions.begin(), positions.end(),
                        [&](const SurveyedPosition& surveyed) { return surveyed.key == key; })
        ->reach;
}

const Move middle = *Move::covering(central_cathedral);

TEST(Survey, ARefutedMoveLosesItsPlaceAndItsShareOfTheWork) {
    Book book;
    enter(book, after({middle}), {{tavern(0), 80}, {tavern(1), 60}, {tavern(2), 20}});
    std::vector<SurveyedPosition> positions = survey(book);
    EXPECT_GT(reach_of(positions, after({middle, tavern(0)})), reach_of(positions, after({middle, tavern(1)})));

    enter(book, after({middle, tavern(0)}), {{tavern(5), -40}, {tavern(6), 10}});
    positions = survey(book);
    const std::vector<Reply> replies = advice_for(book, after({middle})).replies;
    ASSERT_EQ(replies.size(), 3U);
    EXPECT_EQ(std::tuple(replies[0].move, replies[0].margin, replies[0].goes_on), std::tuple(tavern(1), 3.0, false));
    EXPECT_EQ(std::tuple(replies[2].move, replies[2].margin, replies[2].goes_on), std::tuple(tavern(0), -0.5, true));
    EXPECT_LT(reach_of(positions, after({middle, tavern(0)})), reach_of(positions, after({middle, tavern(1)})));
    EXPECT_EQ(advice_for(book, Position()).replies.at(0).margin, -3);
}

TEST(Survey, APoorMoveThatSelfPlayLikesIsPreparedFor) {
    Book book;
    enter(book, after({middle}), {{tavern(0), 80}, {tavern(1), 40, 30}, {tavern(2), 40}});
    const std::vector<SurveyedPosition> positions = survey(book);
    EXPECT_GT(reach_of(positions, after({middle, tavern(1)})), 100 * reach_of(positions, after({middle, tavern(2)})));
}

TEST(Survey, TrimmingKeepsThePlacementsAndTheirValues) {
    const Book small = trimmed(built_in_book(), 15'000);
    EXPECT_THAT(encode(small).size(), testing::AllOf(testing::Le(15'000U), testing::Gt(14'500U)));
    for (const Move cathedral : placements())
        EXPECT_EQ(advice_for(small, after({cathedral})).replies.at(0).margin,
                  advice_for(built_in_book(), after({cathedral})).replies.at(0).margin);
}

TEST(Findings, RankByFairnessAndGiveTheMeanWithItsInterval) {
    Book book;
    enter(book, after({placements()[10]}), {{tavern(9), -60}});
    enter(book, after({placements()[11]}), {{tavern(9), 20}});
    // Fifty rounds won by 5, and fifty drawn.
    book.tallies[11][placement_strength] = {100, 50, 50, 250, 1250};
    book.tallies[10][placement_strength] = {1, 0, 0, -2, 4};
    const Findings findings = findings_in(book, dark);
    ASSERT_EQ(findings.placements.size(), 2U);
    const auto& [cathedral, searched, played] = findings.placements[0];
    EXPECT_EQ(std::tuple(cathedral, searched, played.margin, played.score), std::tuple(placements()[11], 1, 2.5, 0.75));
    EXPECT_NEAR(played.error.value_or(0), 0.4925, 0.0001);
    EXPECT_FALSE(findings.placements[1].played.error);
    EXPECT_EQ(findings.strengths[placement_strength].any_placement.rounds, 101);
    EXPECT_EQ(findings_in(book, light).placements[0].cathedral, Symmetry(4)(cathedral));
}

}  // namespace
}  // namespace cathedral::book
