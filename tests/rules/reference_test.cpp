#include "support/reference.hpp"

#include <gtest/gtest.h>

#include "notation/moves.hpp"
#include "notation/position_string.hpp"
#include "support/agreement.hpp"
#include "support/random_rounds.hpp"

namespace cathedral::test {
namespace {

TEST(Reference, StartsEveryRoundAlike) {
    Random random(1);
    for (int index = 0; index < 200; ++index) {
        const Rules rules = random_rules(random);
        for (const Colour first : both_colours) {
            const Position position(rules, first);
            const reference::Game game = reference::Game::start(rules, first);
            ASSERT_EQ(position.to_move(), game.to_move) << to_string(rules);
            ASSERT_EQ(position.cathedral_due(), game.cathedral_due()) << to_string(rules);
            ASSERT_EQ(reference::cells_of(position.occupied()),
                      game.pieces.empty() ? reference::Cells() : game.pieces.front().placement.cells);
        }
    }
}

TEST(Reference, AgreesOnMovesClaimsAndVerdicts) {
    Sightings seen;
    for (int seed = 0; seed < soaked(700); ++seed)
        ASSERT_NO_FATAL_FAILURE(assert_agrees_with_reference(random_round(seed), seen)) << "seed " << seed;
    if (!has_whole_samples) return;
    for (const char* event : {"claimed", "captured", "two-foreign", "left-standing", "on-edge", "largest", "own-island",
                              "untouched", "first-turn", "skipped", "resumed", "spared", "building captured",
                              "cathedral captured", "territory changed hands", "head start"})
        EXPECT_GE(seen[event], 3) << event << " is too rare in these rounds to count as tested";
}

// A round tries one move in hundreds, and the shortcuts in claims_of have to hold for all of them.
TEST(Reference, AgreesOnTheClaimsOfEveryMove) {
    Sightings seen;
    for (int seed = 0; seed < soaked(25); ++seed) {
        const Round round = random_round(seed);
        const Position& position = round.position_before(round.turns().size() / 2);
        const Placements moves = position.legal_moves();
        for (int index = 0; index < moves.size(); ++index) {
            Round tried(position);
            tried.play({moves[index]});
            ASSERT_NO_FATAL_FAILURE(assert_agrees_with_reference(tried, seen)) << "seed " << seed;
        }
    }
    if (!has_whole_samples) return;
    EXPECT_GT(seen["captured"], 0);
}

}  // namespace
}  // namespace cathedral::test
