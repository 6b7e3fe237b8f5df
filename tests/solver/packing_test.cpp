#include "solver/packing.hpp"

#include <gtest/gtest.h>

#include <set>

#include "rules/areas.hpp"
#include "support/random_rounds.hpp"

namespace cathedral::solver {
namespace {

// Every supply that some packing leaves, found by trying each placement in turn.
void collect_left(Colour colour, Bitboard room, Supply supply, std::set<std::pair<Bitboard, PieceSet>>& seen) {
    if (!seen.emplace(room, supply.key()).second) return;
    Placements(colour, supply.kinds(), room).for_each([&](Move move) {
        Supply rest = supply;
        rest.take(move.kind());
        collect_left(colour, room & ~move.squares(), rest, seen);
    });
}

Supply random_supply(Random& random) {
    Supply supply;
    for (const Kind kind : building_kinds)
        while (supply.has(kind) && random.below(2) == 0) supply.take(kind);
    return supply;
}

Bitboard random_room(Random& random) {
    const Point corner{random.below(7), random.below(8)};
    Bitboard room = rectangle(corner, {corner.column + 3, corner.row + 2});
    for (int holes = 2 + random.below(4); holes > 0; --holes) room &= ~bit(nth_square(room, random.below(count(room))));
    return room;
}

TEST(Packer, AgreesWithTryingEveryPlacement) {
    const SolveLimits unlimited;
    Budget budget;
    budget.start(unlimited);
    Packer packer(1 << 16, budget);
    for (int seed = 0; seed < test::soaked(400); ++seed) {
        SCOPED_TRACE(seed);
        Random random(seed);
        const Colour colour = both_colours[random.below(2)];
        const Scoring scoring = random.below(2) == 0 ? Scoring::squares : Scoring::pieces;
        const Supply supply = random_supply(random);
        const Bitboard room = random_room(random);
        std::set<std::pair<Bitboard, PieceSet>> packings;
        collect_left(colour, room, supply, packings);

        const Leftovers leftovers = packer.leftovers(colour, room, supply.key(), Leftovers(supply.key()));
        std::set<PieceSet> possible;
        int least = squares_per_player;
        for (const auto& packing : packings) {
            possible.insert(packing.second);
            least = std::min(least, points_of(packing.second, scoring));
        }
        for (const PieceSet left : possible)
            EXPECT_TRUE(std::any_of(leftovers.begin(), leftovers.end(),
                                    [&](PieceSet set) { return is_subset(set & every_piece, left); }));
        for (const PieceSet set : leftovers) EXPECT_TRUE((set & Leftovers::unreachable) != 0 || possible.contains(set));
        EXPECT_TRUE(packer.packs(colour, room, supply.key(), least, scoring));
        EXPECT_FALSE(packer.packs(colour, room, supply.key(), least - 1, scoring));
    }
}

// Endgame::is_anchored and the packing bounds rest on this fact about the shapes.
TEST(Shapes, OneBuildingAloneEnclosesAtMostThreeSquaresAllOnTheEdge) {
    int pockets = 0;
    for (const Colour colour : both_colours) {
        Placements(colour, Supply().kinds(), all_squares).for_each([&](Move move) {
            for (const Area& area : judge_areas({.own = move.squares()}, Rules())) {
                if (count(area.squares) > 50) continue;
                ++pockets;
                EXPECT_LE(count(area.squares), 3);
                EXPECT_EQ(count(area.squares & ~edge_squares), 0);
            }
        });
    }
    EXPECT_GT(pockets, 0);
}

}  // namespace
}  // namespace cathedral::solver
