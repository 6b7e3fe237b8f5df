#include "rules/arrangement.hpp"

#include <gmock/gmock.h>

#include "base/strings.hpp"
#include "notation/arrangements.hpp"
#include "notation/position_string.hpp"
#include "rules/answer.hpp"
#include "support/examples.hpp"
#include "support/random_rounds.hpp"

namespace cathedral::test {
namespace {

using testing::HasSubstr;

const std::string neutral = "neutral:" + far_cathedral;
const std::string walled_in = neutral + "light:a10 dark:a9,b9,b10 light:j10 dark:j1 ";

Arranged arranged(std::string_view rules, std::string_view list, Colour mover) {
    std::vector<Piece> pieces;
    for (const std::string_view text : split_words(list)) pieces.push_back(parse_piece(text));
    return arrange(parse_rules(rules), pieces, mover);
}

std::string objection_to(std::string_view rules, std::string_view list, Colour mover) {
    const std::optional<Objection> objection = arranged(rules, list, mover).objection;
    return objection ? problem_of(*objection).message() + "." : "none";
}

TEST(Arrangement, AnEmptyBoardIsTheStartOfARound) {
    EXPECT_TRUE(arranged("standard", "", light).position == Position());
    EXPECT_TRUE(arranged("balanced", "dark:a1", light).position == after("balanced", "a1"));
}

TEST(Arrangement, AFirstBuildingClaimsNothing) {
    const std::string pocket = neutral + "dark:a9,b9,b10 light:j10 ";
    EXPECT_EQ(square_list(arranged("standard", pocket, dark).position.territory(dark)), "");
    EXPECT_EQ(square_list(arranged("standard", pocket + "dark:j1", light).position.territory(dark)), "a10");
    EXPECT_EQ(objection_to("standard", neutral + "dark:a9,b9,b10 light:a10", dark), "none");
}

TEST(Arrangement, FirstClaimJudgesOnlyWhoeverBuiltFirst) {
    const std::string rules = "first-claim=first-player,largest-area=safe";
    const std::string pocket = neutral + "dark:a9,b9,b10 light:j10";
    EXPECT_EQ(square_list(arranged(rules, pocket, dark).position.territory(dark)), "a10");
    EXPECT_EQ(square_list(arranged(rules, pocket, light).position.territory(dark)), "");
}

TEST(Arrangement, APieceAloneInAnAreaHasBeenCaptured) {
    for (const Colour mover : both_colours)
        EXPECT_EQ(objection_to("standard", walled_in, mover),
                  "Dark has captured Light's tavern at a10: it is the only foreign piece in its area.");
    EXPECT_EQ(arranged("standard", walled_in, light).position.pieces().size(), 5);
}

TEST(Arrangement, TheGroundRoundACapturedPieceIsTheCaptors) {
    const std::string wall = "light:d1,d2 light:a3,b3,c3 dark:e6,d7,e7 dark:a7,b7,c7 dark:e8,e9,f9,e10 ";
    for (const auto& [others, captive] : {std::pair{"neutral:h4,h5,g6,h6,i6,h7 light:b9", "b9"},
                                          {"neutral:b8,a9,b9,c9,d9,b10", "b8,a9,b9,c9,d9,b10"}}) {
        const Arranged result = arranged("standard", wall + others, light);
        EXPECT_EQ(count(result.after_captures.territory(dark)), 12);
        EXPECT_EQ(result.after_captures.to_move(), light);
        for (const char* square : {"c10", "b9"}) {
            const Answer answer = answer_for(result, parse_square(square));
            EXPECT_EQ(answer.owner, dark);
            EXPECT_EQ(answer.reasons.at(0).cause, Cause::captured);
            EXPECT_EQ(to_string(answer.reasons.at(0).pieces.at(0).move), captive);
        }
    }
}

TEST(Arrangement, PiecesLeftOnAfterARealCaptureGetTheRealRuling) {
    Random random(3);
    int compared = 0;
    for (int number = 0; number < soaked(200); ++number) {
        const Round round = random_round(Position(), random);
        for (std::size_t index = 0; index < round.turns().size(); ++index) {
            const Position& before = round.position_before(index);
            const Move move = round.turns()[index].move;
            if (before.claims_of(move).captured == 0 || before.standing(before.mover()).empty()) continue;
            std::vector<Piece> pieces = before.pieces();
            pieces.push_back({move, before.mover()});
            ASSERT_EQ(to_position_string(arrange({}, pieces, opponent(before.mover())).after_captures),
                      to_position_string(round.position_before(index + 1)));
            ++compared;
        }
    }
    if (!has_whole_samples) return;
    EXPECT_GT(compared, 30);
}

TEST(Arrangement, UnderDeclaredCapturesItWasLeftStanding) {
    const Arranged result = arranged("tabletop", walled_in, light);
    EXPECT_FALSE(result.objection);
    EXPECT_EQ(square_list(result.position.spared()), "a10");
}

TEST(Arrangement, TheCathedralMustSuitTheRules) {
    EXPECT_THAT(objection_to("cathedral-start=none,largest-area=safe", neutral, dark), HasSubstr("no cathedral"));
    EXPECT_THAT(objection_to("wood", neutral, dark), HasSubstr("stands on e4,e5,d6,e6,f6,e7"));
    EXPECT_THAT(objection_to("balanced", neutral, dark), HasSubstr("after the first building"));
    EXPECT_THAT(objection_to("wood", "dark:a1 dark:c1 light:j1 light:j3", dark), HasSubstr("can't be captured"));
    EXPECT_THAT(objection_to("standard", "dark:a1 light:j1", dark), HasSubstr("nobody can have captured it yet"));
    EXPECT_EQ(objection_to("standard", "dark:a1 dark:c1 light:j1 light:j3", dark), "none");
}

TEST(Arrangement, APlayerWithNothingBuiltHasNotJustMoved) {
    EXPECT_THAT(objection_to("standard", neutral + "dark:a1", dark), HasSubstr("must be Light's turn"));
    EXPECT_EQ(objection_to("standard", neutral + "dark:a1", light), "none");
}

TEST(Arrangement, AMoverWithNoMoveIsSkipped) {
    for (const char* rules : {"standard", "tabletop"})
        EXPECT_TRUE(arranged(rules, "dark:b8,c8,c9,d9,d10 dark:a6,b6,b7", light).position ==
                    after(rules, before_the_fall + "a6,b6,b7"));
}

TEST(Arrangement, RefusesWhatNoTableCouldShow) {
    const auto error = [](const char* list) { return error_from([&] { arranged("standard", list, dark); }); };
    EXPECT_THAT(error("dark:a1 light:a1,a2"), HasSubstr("two pieces stand on a1"));
    EXPECT_THAT(error("dark:a1 dark:c1 dark:e1"), HasSubstr("one more than dark has"));
    EXPECT_THAT(error("light:a2,b2,b1,c1"), HasSubstr("mirror image"));
    EXPECT_THAT(error("dark:g2,g3,f4,g4,h4,g5"), HasSubstr("can't have an owner"));
    EXPECT_THAT(error("neutral:a1"), HasSubstr("has no owner"));
    EXPECT_THAT(error("dark:a1,c1"), HasSubstr("no piece has the shape"));
    EXPECT_THAT(error("a1"), HasSubstr("is not a piece"));
}

TEST(Arrangement, AcceptsEveryPositionOfARealRound) {
    for (int seed = 0; seed < soaked(150); ++seed) {
        const Round round = random_round(seed);
        for (std::size_t index = 0; index <= round.turns().size(); ++index) {
            const Position real = index < round.turns().size() ? round.position_before(index) : round.position();
            const Arranged result = arrange(real.rules(), real.pieces(), real.to_move().value_or(dark));
            ASSERT_FALSE(result.objection) << to_string(real.rules()) << ' ' << to_position_string(real);
        }
    }
}

TEST(Arrangement, RebuildsAStandardRoundExactlyOnceBothHaveTwoBuildings) {
    Random random(1);
    int compared = 0;
    for (int number = 0; number < soaked(60); ++number) {
        const Round round = random_round(Position(), random);
        for (std::size_t index = 0; index < round.turns().size(); ++index) {
            const Position real = round.position_before(index);
            if (real.standing(dark).size() < 2 || real.standing(light).size() < 2) continue;
            ASSERT_EQ(to_position_string(arrange({}, real.pieces(), real.mover()).position), to_position_string(real));
            ++compared;
        }
    }
    if (!has_whole_samples) return;
    EXPECT_GT(compared, 500);
}

TEST(Arrangement, ShowsAnyPiecesUnderAnyRules) {
    Random random(2);
    for (int seed = 0; seed < soaked(150); ++seed) {
        std::vector<Piece> pieces = random_round(seed).position().pieces();
        while (!pieces.empty()) {
            pieces.erase(pieces.begin() + random.below(static_cast<int>(pieces.size())));
            const Position shown = arrange(random_rules(random), pieces, both_colours[random.below(2)]).position;
            ASSERT_TRUE(shown.pieces() == pieces);
            ASSERT_TRUE(parse_position(parse_rules(to_string(shown.rules())), to_position_string(shown)) == shown);
        }
    }
}

}  // namespace
}  // namespace cathedral::test
