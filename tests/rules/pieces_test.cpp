#include <gtest/gtest.h>

#include <set>

#include "base/strings.hpp"
#include "support/conformance.hpp"

namespace cathedral::test {
namespace {

// Another program's table of every piece at every turn, so a slip in our own pictures can't hide.
TEST(Pieces, HaveTheNamesOwnersAndHandsOfAnIndependentTable) {
    std::array<std::set<int>, 2> listed;
    for (const auto& line : read_cases("course-format.jsonl")) {
        SCOPED_TRACE(line.dump());
        const std::string text = line.at("move");
        Bitboard squares = 0;
        for (const std::string_view name : split(text, ',')) squares |= bit(parse_square(name));
        const Move move = Move::covering(squares).value();
        EXPECT_EQ(name_of(move.kind()), line.at("piece").get<std::string>());
        for (const Colour colour : both_colours)
            if (line.at("owner") == "neutral" || line.at("owner") == name_of(colour))
                listed[colour].insert(move.shape_index());
    }
    for (const Colour colour : both_colours)
        for (int shape = 0; shape < shape_count; ++shape)
            EXPECT_EQ(shapes[shape].owned_by[colour], listed[colour].contains(shape)) << name_of(shapes[shape].kind);
}

TEST(Pieces, EveryOutlineIsAShapeOfItsOwner) {
    for (const Colour colour : both_colours) {
        for (int index = 0; index < kind_count * 4; ++index) {
            const auto kind = static_cast<Kind>(index / 4);
            const auto points = outline_of(kind, colour, index % 4);
            Bitboard squares = 0;
            for (int i = 0; i < size_of(kind); ++i)
                squares |= bit(square_at({points[i].column + 5, points[i].row + 5}));
            const Move move = Move::covering(squares).value();
            EXPECT_EQ(move.kind(), kind);
            EXPECT_TRUE(move.shape().owned_by[colour]);
        }
    }
}

TEST(Pieces, AShapeDoesNotWrapRoundTheBoard) {
    EXPECT_FALSE(Move::covering(bit(parse_square("j1")) | bit(parse_square("a2"))).has_value());
}

TEST(Supply, CountsPairsAsTheyGoAndComeBack) {
    Supply supply;
    EXPECT_EQ(supply.pieces(), 14);
    EXPECT_EQ(supply.squares(), 47);
    supply.take(Kind::inn);
    EXPECT_TRUE(supply.has(Kind::inn));
    supply.take(Kind::inn);
    EXPECT_FALSE(supply.has(Kind::inn));
    EXPECT_EQ(supply.squares(), 41);
    supply.give_back(Kind::inn);
    EXPECT_EQ(supply.copies(Kind::inn), 1);
    supply.give_back(Kind::inn);
    EXPECT_TRUE(supply == Supply());
}

}  // namespace
}  // namespace cathedral::test
