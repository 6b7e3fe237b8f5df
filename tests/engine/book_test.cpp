#include "engine/book/advice.hpp"

#include <gmock/gmock.h>

#include <set>

#include "base/input_error.hpp"
#include "engine/levels.hpp"

namespace cathedral::book {
namespace {

using testing::HasSubstr;
using testing::ThrowsMessage;

Position after_placing(Move cathedral, const Rules& rules = {}) {
    Position position(rules);
    position.play(cathedral);
    return position;
}

TEST(BuiltInBook, IsSmallAndAnswersEveryPlacementForEitherColour) {
    EXPECT_LT(embedded::book().size(), 300'000U);
    EXPECT_EQ(encode(built_in_book()), embedded::book());
    std::set<Key> keys;
    for (const Colour first : both_colours) {
        const Position start(Rules(), first);
        EXPECT_EQ(advice_for(built_in_book(), start).replies.size(), 56U);
        start.legal_moves().for_each([&](Move cathedral) {
            Position position = start;
            position.play(cathedral);
            keys.insert(frame_of(position).key);
            EXPECT_GE(advice_for(built_in_book(), position).replies.size(), 3U);
        });
    }
    EXPECT_EQ(keys.size(), 56U);
}

TEST(BuiltInBook, TurnsAndMirrorsWithTheBoard) {
    Random random(7);
    int max_line_depth = 0;
    for (const Move cathedral : placements()) {
        Position position = after_placing(cathedral);
        for (int moves = 1; const auto move = pick(built_in_book(), position, 1, random); ++moves) {
            const Symmetry symmetry(random.below(Symmetry::count));
            const Advice plain = advice_for(built_in_book(), position);
            const Advice image = advice_for(built_in_book(), symmetry(position));
            ASSERT_EQ(image.replies.size(), plain.replies.size());
            for (std::size_t i = 0; i < plain.replies.size(); ++i) {
                ASSERT_TRUE(position.is_legal(plain.replies[i].move));
                EXPECT_EQ(image.replies[i].move, symmetry(plain.replies[i].move));
                EXPECT_EQ(image.replies[i].margin, plain.replies[i].margin);
            }
            position.play(*move);
            max_line_depth = std::max(max_line_depth, moves);
        }
    }
    EXPECT_GE(max_line_depth, 6);
}

TEST(BuiltInBook, IsForRulesWithTheSameOpening) {
    const auto replies = [](const char* rules) {
        return advice_for(built_in_book(), after_placing(placements()[20], parse_rules(rules))).replies.size();
    };
    EXPECT_GT(replies("tabletop,rounds=1"), 0U);
    EXPECT_EQ(replies("scoring=pieces"), 0U);
    EXPECT_EQ(replies("city-wall=open"), 0U);
}

TEST(Pick, VariesAmongMovesThatAreAboutAsGood) {
    std::set<std::vector<Move>> lines;
    for (std::uint64_t seed = 0; seed < 50; ++seed) {
        Random random(seed);
        Position position;
        std::vector<Move> line;
        while (const auto move = pick(built_in_book(), position, 1, random)) {
            if (!position.cathedral_due()) {
                const std::vector<Reply> replies = advice_for(built_in_book(), position).replies;
                const auto picked = std::find_if(replies.begin(), replies.end(),
                                                 [&](const Reply& reply) { return reply.move == *move; });
                ASSERT_NE(picked, replies.end());
                EXPECT_GE(picked->margin, replies.front().margin - 0.21);
            }
            // In the frame, so that a turned copy of a line is no new one.
            line.push_back(frame_of(position).symmetry(*move));
            position.play(*move);
        }
        lines.emplace(line.begin() + 1, line.end());
    }
    EXPECT_GE(lines.size(), 35U);
}

// A book that holds one poor move shows who listens to it.
class PlantedMove : public testing::Test {
protected:
    PlantedMove() {
        const Frame frame = frame_of(position_);
        book_.playouts = 5000;
        book_.entries[frame.key].choices = {{frame.symmetry(tavern_), 0}};
    }

    bool is_played(Request request, const std::string& book) const {
        request.lapses = {};
        request.should_stop = [] { return true; };
        return Engine({.book = book}).choose(position_, request).move == tavern_;
    }

    const Position position_ = after_placing(*Move::covering(central_cathedral));
    const Move tavern_ = *Move::covering(bit(square_at({0, 0})));
    Book book_;
};

TEST_F(PlantedMove, IsPlayedByTheTwoHighestLevelsAlone) {
    for (int level = lowest_level; level <= highest_level; ++level)
        EXPECT_EQ(is_played(level_request(level), encode(book_)), level >= 7) << level;
    EXPECT_FALSE(is_played(level_request(highest_level), ""));
}

TEST_F(PlantedMove, GivesWayToAMuchLongerSearch) {
    EXPECT_TRUE(is_played({.playouts = 40'000, .book = true}, encode(book_)));
    EXPECT_FALSE(is_played({.playouts = 40'001, .book = true}, encode(book_)));
    EXPECT_TRUE(is_played({.movetime = std::chrono::milliseconds(15), .book = true}, encode(book_)));
    EXPECT_FALSE(is_played({.movetime = std::chrono::minutes(1), .book = true}, encode(book_)));
}

TEST_F(PlantedMove, IsIgnoredWhereItIsIllegal) {
    book_.entries.begin()->second.choices.push_back({placements()[0], -20});
    EXPECT_FALSE(is_played(level_request(highest_level), encode(book_)));
}

TEST_F(PlantedMove, AnyDamageToItsFileIsRefused) {
    const std::string bytes = encode(book_);
    EXPECT_EQ(decode(bytes), book_);
    for (std::size_t at = 0; at < bytes.size(); at += at < 40 || at + 40 > bytes.size() ? 1 : 97) {
        std::string changed = bytes;
        changed[at] ^= 4;
        EXPECT_THROW(decode(changed), InputError) << at;
        EXPECT_THROW(decode(bytes.substr(0, at)), InputError) << at;
    }
    EXPECT_THAT([&] { decode("cathedral book 2\n" + bytes.substr(17)); },
                ThrowsMessage<InputError>(HasSubstr("newer")));
    book_.entries.begin()->second.choices.clear();
    EXPECT_THAT([&] { decode(encode(book_)); }, ThrowsMessage<InputError>(HasSubstr("damaged near byte")));
}

}  // namespace
}  // namespace cathedral::book
