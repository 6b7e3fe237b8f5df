#include "rules/answer.hpp"

#include <gmock/gmock.h>

#include "rules/outcome.hpp"
#include "support/examples.hpp"
#include "support/random_rounds.hpp"

namespace cathedral::test {
namespace {

using testing::ElementsAre;

Answer ask(std::string_view square, const std::string& moves, std::string_view rules = "standard") {
    return answer_for(after(rules, moves), parse_square(square));
}

using Causes = std::vector<std::pair<Cause, Colour>>;

Causes causes_in(const Answer& answer) {
    Causes causes;
    for (const Reason& reason : answer.reasons) causes.emplace_back(reason.cause, reason.colour);
    return causes;
}

std::vector<Square> squares_named(std::string_view first, std::string_view second) {
    return {parse_square(first), parse_square(second)};
}

TEST(Answers, GroundLeaksThroughACorner) {
    const Answer answer = ask("a10", far_cathedral + "a9,b9 j10 c10");
    EXPECT_FALSE(answer.owner || answer.piece);
    EXPECT_EQ(causes_in(answer), (Causes{{Cause::corner, dark}, {Cause::not_walled_off, light}}));
    EXPECT_EQ(answer.reasons.at(0).squares, squares_named("b10", "c9"));
    EXPECT_EQ(square_list(answer.ground), "a10,b10");
    EXPECT_THAT(answer.corners, ElementsAre(Corner{parse_square("b10"), parse_square("c9")}));
}

TEST(Answers, GroundLeaksThroughAGap) {
    const Answer answer = ask("a10", far_cathedral + "j10 a8,b8,c8 j9");
    EXPECT_EQ(causes_in(answer).at(0), std::pair(Cause::gap, light));
    EXPECT_EQ(answer.reasons.at(0).squares, squares_named("c9", "c10"));
    EXPECT_EQ(square_list(answer.ground), "a9,b9,a10,b10");
    EXPECT_EQ(square_list(answer.gap), "c9,c10");
}

TEST(Answers, TheCathedralIsAWallOnlyWhereTheRulesSaySo) {
    const Answer answer = ask("j1", far_cathedral + "i4,j4 a10 g1 a1");
    EXPECT_EQ(answer.reasons.at(0).cause, Cause::cathedral_leaks);
    EXPECT_EQ(count(answer.ground), 9);
    EXPECT_EQ(ask("j1", far_cathedral + "i4,j4 a10 e10 a1 g1", "cathedral-role=wall,largest-area=safe").owner, dark);
}

TEST(Answers, TwoPiecesKeepAnAreaOpen) {
    const std::string moves = far_cathedral + "a9,b9,c9 e1,f1 j10 a10 j9 c10 d9,d10";
    const Piece left{*Move::covering(bit(parse_square("a10"))), light};
    const Piece right{*Move::covering(bit(parse_square("c10"))), light};
    const Answer answer = ask("b10", moves);
    EXPECT_EQ(causes_in(answer).at(0), std::pair(Cause::two_foreign, dark));
    EXPECT_THAT(answer.reasons.at(0).pieces, ElementsAre(left, right));
    EXPECT_THAT(answer.pieces, ElementsAre(left, right));
    const Reason safety = ask("a10", moves).reasons.at(1);
    EXPECT_EQ(safety.cause, Cause::protected_by);
    EXPECT_THAT(safety.pieces, ElementsAre(right));
}

TEST(Answers, WideOpenGroundIsNotWalledOff) {
    const Answer answer = ask("e8", far_cathedral + "a1 j10");
    EXPECT_EQ(causes_in(answer), (Causes{{Cause::not_walled_off, dark}, {Cause::not_walled_off, light}}));
    EXPECT_THAT(answer.reasons, testing::Each(testing::Field(&Reason::count, 2)));
}

TEST(Answers, AFirstBuildingsClaimWaits) {
    EXPECT_EQ(causes_in(ask("a10", far_cathedral + "a9,b9,b10")).at(0), std::pair(Cause::pending, dark));
    EXPECT_EQ(ask("a10", far_cathedral + "a9,b9,b10 j10 e5").owner, dark);
}

TEST(Answers, APieceInDangerIsShownItsCaptor) {
    const Position position = after("standard", before_the_fall);
    const Answer answer = answer_for(position, parse_square("a9"));
    EXPECT_EQ(causes_in(answer), (Causes{{Cause::threatened, dark}}));
    const Move capture = answer.reasons.at(0).pieces.at(0).move;
    EXPECT_EQ(square_list(answer.gap), to_string(capture));
    EXPECT_TRUE(contains(outcome_of(position, {capture}).gained, parse_square("a9")));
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
            EXPECT_EQ(answer.piece, position.piece_at(square));
            for (const Colour colour : both_colours)
                EXPECT_EQ(answer.owner == colour, contains(position.territory(colour), square));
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
        EXPECT_EQ(square_list(threatened), square_list(captured));
        found += captured != 0 ? 1 : 0;
    });
    if (!has_whole_samples) return;
    EXPECT_GT(found, 10);
}

}  // namespace
}  // namespace cathedral::test
