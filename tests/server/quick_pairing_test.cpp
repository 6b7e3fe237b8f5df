#include "server/lobby/quick_pairing.hpp"

#include <gmock/gmock.h>

#include <set>

#include "base/random.hpp"

namespace cathedral::server {

namespace {

using namespace std::chrono_literals;
using testing::ElementsAre;
using testing::IsEmpty;
using testing::Pair;

constexpr SeekTerms blitz{.seconds = 180, .increment = 2};
constexpr SeekTerms rated_blitz{.seconds = 180, .increment = 2, .rated = true};
constexpr SeekTerms daily{.days = 1};

auto pairs_among(const std::vector<Seek>& seeks) { return pair_seeks(seeks); }

bool could_meet(const Seek& a, const Seek& b) {
    return a.player != b.player && a.terms == b.terms &&
           std::abs(a.rating - b.rating) <= rating_window(std::max(a.waited, b.waited));
}

TEST(QuickPairing, NeedsEqualTerms) {
    EXPECT_THAT(pairs_among({{1, blitz, 1500}, {2, rated_blitz, 1500}, {3, daily, 1500}}), IsEmpty());
    EXPECT_THAT(pairs_among({{1, daily, 1500}, {2, blitz, 1500}, {3, daily, 1510}}), ElementsAre(Pair(0, 2)));
}

TEST(QuickPairing, TakesTheNearestRatingsFirst) {
    EXPECT_THAT(pairs_among({{1, blitz, 1400}, {2, blitz, 1550}, {3, blitz, 1500}}), ElementsAre(Pair(2, 1)));
}

TEST(QuickPairing, BreaksATieForWhoeverHasWaitedLongest) {
    EXPECT_THAT(pairs_among({{1, blitz, 1400}, {2, blitz, 1500}, {3, blitz, 1600, 1s}}), ElementsAre(Pair(1, 2)));
}

TEST(QuickPairing, WidensWithTheWait) {
    EXPECT_THAT(pairs_among({{1, blitz, 1200, 11s}, {2, blitz, 2000}}), IsEmpty());
    EXPECT_THAT(pairs_among({{1, blitz, 1200, 12s}, {2, blitz, 2000}}), ElementsAre(Pair(0, 1)));
    EXPECT_GT(rating_window(24h * 10'000), 10'000);
}

TEST(QuickPairing, NeverPairsAPlayersTwoTabs) {
    EXPECT_THAT(pairs_among({{1, blitz, 1500}, {1, blitz, 1500}}), IsEmpty());
}

TEST(QuickPairing, LeavesNoTwoWhoCouldMeet) {
    Random random(15);
    for (int trial = 0; trial < 100; ++trial) {
        std::vector<Seek> seeks(random.next() % 30);
        for (Seek& seek : seeks) {
            const int player = static_cast<int>(random.next() % 20);
            seek = {player, random.next() % 2 == 0 ? blitz : daily, 800 + player * player * 7,
                    Millis(random.next() % 5000)};
        }
        for (auto pairs = pair_seeks(seeks); !pairs.empty(); pairs = pair_seeks(seeks)) {
            std::set<PlayerKey> paired;
            for (const auto& [a, b] : pairs) {
                EXPECT_TRUE(could_meet(seeks[a], seeks[b]));
                paired.insert({seeks[a].player, seeks[b].player});
            }
            ASSERT_EQ(paired.size(), 2 * pairs.size());
            std::erase_if(seeks, [&](const Seek& seek) { return paired.contains(seek.player); });
        }
        for (const Seek& a : seeks)
            for (const Seek& b : seeks) EXPECT_FALSE(could_meet(a, b));
    }
}

}  // namespace

}  // namespace cathedral::server
