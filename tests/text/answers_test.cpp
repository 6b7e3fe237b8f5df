#include "text/answers.hpp"

#include <gmock/gmock.h>

#include "rules/outcome.hpp"
#include "support/examples.hpp"
#include "support/random_rounds.hpp"

namespace cathedral::test {
namespace {

using testing::ElementsAre;
using testing::HasSubstr;

Answer ask(std::string_view square, const std::string& moves, std::string_view rules = "standard") {
    return answer_for(after(rules, moves), parse_square(square));
}

std::string names(Bitboard squares) {
    std::string text;
    for_each_square(squares, [&](Square square) { text += (text.empty() ? "" : ",") + square_name(square); });
    return text;
}

TEST(Answers, GroundLeaksThroughACorner) {
    const Answer answer = ask("a10", far_cathedral + "a9,b9 j10 c10");
    EXPECT_EQ(answer.headline, "a10 is open ground: either player may build here.");
    EXPECT_THAT(answer.reasons.at(0), HasSubstr("Not Dark's: it leaks through the corner between b10 and c9."));
    EXPECT_THAT(answer.reasons.at(1), HasSubstr("Not Light's: "));
    EXPECT_EQ(names(answer.ground), "a10,b10");
    EXPECT_THAT(answer.corners, ElementsAre(Corner{parse_square("b10"), parse_square("c9")}));
}

TEST(Answers, GroundLeaksThroughAGap) {
    const Answer answer = ask("a10", far_cathedral + "j10 a8,b8,c8 j9");
    EXPECT_EQ(answer.reasons.at(0), "Not Light's: it leaks through the gap at c9 and c10.");
    EXPECT_EQ(names(answer.ground), "a9,b9,a10,b10");
    EXPECT_EQ(names(answer.gap), "c9,c10");
}

TEST(Answers, TheCathedralIsAWallOnlyWhereTheRulesSaySo) {
    const std::string moves = far_cathedral + "i4,j4 a10 g1";
    const Answer answer = ask("j1", moves + " a1");
    EXPECT_THAT(answer.reasons.at(0), HasSubstr("leaks through the cathedral"));
    EXPECT_EQ(count(answer.ground), 9);
    EXPECT_THAT(ask("j1", far_cathedral + "i4,j4 a10 e10 a1 g1", "cathedral-role=wall,largest-area=safe").headline,
                HasSubstr("Dark's territory"));
}

TEST(Answers, TwoPiecesKeepAnAreaOpen) {
    const std::string moves = far_cathedral + "a9,b9,c9 e1,f1 j10 a10 j9 c10 d9,d10";
    const Answer answer = ask("b10", moves);
    const std::string both = answer.reasons.at(0) + answer.reasons.at(1);
    EXPECT_THAT(both, HasSubstr("Not Dark's: Light's tavern at a10 and Light's tavern at c10 share its area"));
    EXPECT_EQ(answer.pieces.size(), 2);
    EXPECT_THAT(ask("a10", moves).reasons.at(1), HasSubstr("shares its area with Light's tavern at c10"));
}

TEST(Answers, WideOpenGroundIsNotWalledOff) {
    EXPECT_THAT(
        ask("e8", far_cathedral + "a1 j10").reasons,
        testing::Each(HasSubstr("has not walled it off from the rest of the city, where 2 foreign pieces stand")));
}

TEST(Answers, APieceIsNamedByItsMiddleSquare) {
    EXPECT_THAT(ask("a10", far_cathedral + "j1 a10 j2 b10,c10,d10").reasons.back(), HasSubstr("bridge at c10"));
}

TEST(Answers, AFirstBuildingsClaimWaits) {
    const Answer answer = ask("a10", far_cathedral + "a9,b9,b10");
    EXPECT_THAT(answer.reasons.at(0), HasSubstr("Dark's next building claims it"));
    EXPECT_EQ(ask("a10", far_cathedral + "a9,b9,b10 j10 e5").headline,
              "a10 is Dark's territory: only Dark may build here.");
}

TEST(Answers, APieceInDangerIsShownItsCaptor) {
    const Position position = after("standard", before_the_fall);
    const Answer answer = answer_for(position, parse_square("a9"));
    EXPECT_THAT(answer.reasons.at(0), HasSubstr("Dark can capture it"));
    EXPECT_TRUE(contains(outcome_of(position, parse_turn(position, names(answer.gap))).gained, parse_square("a9")));
}

template <class Check>
void for_some_positions(int rounds, Check check) {
    for (int seed = 0; seed < soaked(rounds) && !testing::Test::HasFailure(); ++seed) {
        const Round round = random_round(seed);
        SCOPED_TRACE("seed " + std::to_string(seed));
        for (std::size_t index = seed % 4; index <= round.turns().size(); index += 4)
            check(round.position_before(index));
    }
}

TEST(Answers, EverySquareHasOneThatFitsItUnderAnyRules) {
    for_some_positions(12, [](const Position& position) {
        for_each_square(all_squares, [&](Square square) {
            const Answer answer = answer_for(position, square);
            const bool open = contains(position.open_ground(), square);
            const char* const what = open                                  ? "open ground"
                                     : contains(position.vacant(), square) ? "territory"
                                                                           : "part of";
            EXPECT_THAT(answer.headline, HasSubstr(what));
            EXPECT_TRUE(answer.ground == 0 ? open : contains(answer.ground, square));
            EXPECT_TRUE((answer.gap & (position.occupied() | bit(square))) == 0);
        });
    });
}

TEST(Threats, TheMoversAreExactlyWhatSomeMoveCaptures) {
    int found = 0;
    for_some_positions(100, [&](const Position& position) {
        Bitboard captured = 0;
        position.legal_moves().for_each([&](Move move) {
            Position next = position;
            next.play(move);
            captured |= position.occupied() & ~next.occupied();
        });
        Bitboard threatened = 0;
        for (const Threat& threat : threats_in(position))
            if (threat.by == position.mover()) threatened |= threat.piece.move.squares();
        EXPECT_EQ(names(threatened), names(captured));
        found += captured != 0 ? 1 : 0;
    });
    EXPECT_GT(found, 10);
}

}  // namespace
}  // namespace cathedral::test
