#include "notation/move_entry.hpp"

#include <gtest/gtest.h>

#include "base/random.hpp"
#include "rules/random_move.hpp"

namespace cathedral::cli {
namespace {

TEST(MoveEntry, ReadsBackTheShortFormOfEveryLegalMove) {
    Random random(1);
    for (Position position; !position.is_over(); position.play(random_move(position, random)))
        position.legal_moves().for_each([&](Move move) {
            const std::string text = short_form(move, position.mover());
            EXPECT_EQ(read_turn(position, text).move, move) << text;
        });
}

}  // namespace
}  // namespace cathedral::cli
