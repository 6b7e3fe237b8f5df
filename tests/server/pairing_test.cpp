#include "server/tournaments/pairing.hpp"

#include <gmock/gmock.h>
#include <gtest/gtest.h>

#include <algorithm>
#include <bit>
#include <cstdlib>
#include <map>
#include <set>

#include "base/random.hpp"
#include "server/tournaments/matching.hpp"

namespace cathedral::server::tournaments {
namespace {

using testing::ElementsAre;
using Pair = std::pair<Number, Number>;

// Plays a tournament with seeded results, and checks what must hold of every round.
class Evening {
public:
    Evening(System system, int players, std::uint64_t seed) : table{system}, random_(seed) {
        for (int count = 0; count < players; ++count) enter();
    }

    void enter() { table.entrants.push_back({1000 + random_.below(1000)}); }

    // Someone comes late, leaves, or comes back.
    void change_field() {
        if (table.entrants.size() < 64 && random_.below(3) == 0) return enter();
        Attendance& attendance = table.entrants[random_.below(static_cast<int>(table.entrants.size()))].attendance;
        attendance = attendance == Attendance::present ? Attendance::withdrawn : Attendance::present;
    }

    std::vector<Number> present() const {
        std::vector<Number> numbers;
        for (Number entrant = 0; entrant < table.entrants.size(); ++entrant)
            if (table.entrants[entrant].attendance == Attendance::present) numbers.push_back(entrant);
        return numbers;
    }

    bool have_met(Number one, Number other) const { return met_.contains(std::minmax(one, other)); }

    // False if there was none left.
    bool play_round(int swiss_rounds = 0) {
        Pairings round = next_pairings(table, swiss_rounds);
        if (round.empty()) return false;
        std::vector<Number> paired;
        for (Pairing& pairing : round) {
            paired.push_back(pairing.dark);
            if (!pairing.light) {
                ++byes[pairing.dark];
                continue;
            }
            paired.push_back(*pairing.light);
            repeats += met_.insert(std::minmax(pairing.dark, *pairing.light)).second ? 0 : 1;
            colours[pairing.dark] += 'D';
            colours[*pairing.light] += 'L';
            pairing.played = std::array{Outcome::dark, Outcome::light, Outcome::draw}.at(random_.below(5) / 2);
        }
        std::sort(paired.begin(), paired.end());
        EXPECT_EQ(paired, present());
        table.rounds.push_back(round);
        return true;
    }

    int most_byes() const {
        int most = 0;
        for (const auto& [entrant, count] : byes) most = std::max(most, count);
        return most;
    }

    void expect_colours_within(int most) const {
        for (const auto& [entrant, had] : colours) {
            EXPECT_LE(std::abs(2 * std::count(had.begin(), had.end(), 'D') - std::ssize(had)), most) << had;
            EXPECT_TRUE(had.find("DDD") == std::string::npos && had.find("LLL") == std::string::npos) << had;
        }
    }

    Crosstable table;
    int repeats = 0;
    std::map<Number, int> byes;
    std::map<Number, std::string> colours;

private:
    Random random_;
    std::set<Pair> met_;
};

// By trying every way to pair them that gives no second bye.
int fewest_repeats(const Evening& evening, std::vector<Number> left) {
    if (left.empty()) return 0;
    const Number last = left.back();
    left.pop_back();
    int fewest = left.size() % 2 == 0 && !evening.byes.contains(last) ? fewest_repeats(evening, left) : 1000;
    for (std::size_t index = 0; index < left.size() && fewest > 0; ++index) {
        std::vector<Number> rest = left;
        rest.erase(rest.begin() + static_cast<std::ptrdiff_t>(index));
        fewest = std::min(fewest, (evening.have_met(last, left[index]) ? 1 : 0) + fewest_repeats(evening, rest));
    }
    return fewest;
}

// Bit i stands for edge i, so of two matchings of one size the better is the lower number.
std::uint64_t best_by_trying_all(const Edges& edges, std::size_t from = 0, unsigned used = 0) {
    std::uint64_t best = 0;
    for (std::size_t index = from; index < edges.size(); ++index) {
        const unsigned ends = 1U << edges[index].first | 1U << edges[index].second;
        if ((used & ends) != 0) continue;
        const std::uint64_t with = std::uint64_t{1} << index | best_by_trying_all(edges, index + 1, used | ends);
        if (std::pair(-std::popcount(with), with) < std::pair(-std::popcount(best), best)) best = with;
    }
    return best;
}

std::vector<Pair> games_in(const Pairings& round) {
    std::vector<Pair> games;
    for (const Pairing& pairing : round) games.emplace_back(pairing.dark, pairing.light.value_or(pairing.dark));
    return games;
}

TEST(Matching, IsTheBestOfAllThatThereAre) {
    Random random(1);
    for (int graph = 0; graph < 400; ++graph) {
        Edges edges;
        const int density = 2 + random.below(7);
        for (Number second = 2 + random.below(8); second > 0; --second)
            for (Number first = 0; first < second; ++first)
                if (random.below(10) < density)
                    edges.insert(edges.begin() + random.below(static_cast<int>(edges.size()) + 1), {first, second});
        const std::uint64_t best = best_by_trying_all(edges);
        Edges expected;
        for (std::size_t index = 0; index < edges.size(); ++index)
            if ((best >> index & 1) != 0) expected.push_back(edges[index]);
        ASSERT_EQ(best_matching(edges), expected) << "graph " << graph;
    }
}

TEST(Swiss, PairsTheUpperHalfWithTheLowerAndThenEqualPoints) {
    Crosstable table{System::swiss};
    for (int rating = 1900; rating > 1000; rating -= 100) table.entrants.push_back({rating});
    table.rounds.push_back(next_pairings(table, 3));
    EXPECT_THAT(games_in(table.rounds[0]), ElementsAre(Pair(0, 4), Pair(5, 1), Pair(2, 6), Pair(7, 3), Pair(8, 8)));

    for (Pairing& game : table.rounds[0]) game.played = game.dark < 4 ? Outcome::dark : Outcome::light;
    table.entrants[8].attendance = Attendance::withdrawn;
    EXPECT_THAT(games_in(next_pairings(table, 3)), ElementsAre(Pair(3, 0), Pair(1, 2), Pair(4, 7), Pair(6, 5)));
}

TEST(Swiss, HasNoRepeatAndNoSecondByeFrom3To64Players) {
    for (int players = 3; players <= 64; ++players) {
        SCOPED_TRACE(players);
        Evening evening(System::swiss, players, players);
        while (evening.play_round(6)) continue;
        EXPECT_EQ(std::ssize(evening.table.rounds), std::min(6, players - 1 + players % 2));
        EXPECT_EQ(evening.repeats, 0);
        EXPECT_EQ(evening.most_byes(), players % 2);
        if (players > 12) evening.expect_colours_within(2);
    }
}

// Six players can pair three rounds so that the fourth must have a repeat.
TEST(Swiss, LooksAheadInASmallField) {
    for (int seed = 0; seed < 120; ++seed) {
        const int players = 5 + seed % 8;
        Evening evening(System::swiss, players, seed);
        while (evening.play_round(players - 1 - seed / 8 % 2)) continue;
        EXPECT_EQ(evening.repeats, 0) << "seed " << seed;
        EXPECT_EQ(evening.most_byes(), players % 2) << "seed " << seed;
    }
}

TEST(Swiss, RepeatsNoMoreThanItMustWhilePlayersComeAndGo) {
    int unavoidable = 0;
    for (int seed = 0; seed < 62 + 200; ++seed) {
        SCOPED_TRACE(seed);
        Evening evening(System::swiss, 3 + (seed < 62 ? seed : seed % 6), seed);
        for (bool played = true; played; evening.change_field()) {
            const int before = evening.repeats;
            const int fewest = evening.present().size() <= 12 ? fewest_repeats(evening, evening.present()) : 0;
            played = evening.play_round(seed < 62 ? 5 : 9);
            EXPECT_EQ(evening.repeats - before, played ? fewest : 0);
        }
        EXPECT_LE(evening.most_byes(), 1);
        unavoidable += evening.repeats;
    }
    EXPECT_GT(unavoidable, 0);
}

TEST(RoundRobin, HasEveryPairOnceWithEvenColoursFrom2To64Players) {
    for (int players = 2; players <= 64; ++players) {
        SCOPED_TRACE(players);
        Evening evening(System::round_robin, players, players);
        const int rounds = players - 1 + players % 2;
        EXPECT_EQ(rounds_left(evening.table, 0), rounds);
        while (evening.play_round()) continue;
        EXPECT_EQ(std::ssize(evening.table.rounds), rounds);
        EXPECT_EQ(evening.repeats, 0);
        EXPECT_EQ(evening.most_byes(), players % 2);
        for (const auto& [entrant, had] : evening.colours) EXPECT_EQ(std::ssize(had), players - 1);
        evening.expect_colours_within(1);
    }
}

TEST(RoundRobin, LetsEveryoneMeetSoonAfterPlayersComeAndGo) {
    for (int seed = 0; seed < 100; ++seed) {
        SCOPED_TRACE(seed);
        Evening evening(System::round_robin, seed == 0 ? 63 : 3 + seed % 14, seed);
        for (int round = 0; round <= seed % 4 && evening.play_round(); ++round) evening.change_field();
        const auto at_best = std::ssize(evening.table.rounds) + rounds_left(evening.table, 0);
        while (evening.play_round()) continue;
        EXPECT_LE(std::ssize(evening.table.rounds), at_best + 1);
        EXPECT_EQ(evening.repeats, 0);
        for (const Number one : evening.present())
            for (const Number other : evening.present()) EXPECT_TRUE(one == other || evening.have_met(one, other));
    }
}

TEST(RoundRobin, GivesALateEntrantAGameInEveryRound) {
    Evening evening(System::round_robin, 8, 1);
    evening.play_round();
    evening.enter();
    while (evening.play_round()) continue;
    EXPECT_EQ(evening.table.rounds.size(), 9);
    EXPECT_FALSE(evening.byes.contains(8));
}

}  // namespace
}  // namespace cathedral::server::tournaments
