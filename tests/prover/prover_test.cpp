// The prover's promises beyond its answers: cost, limits, memory and threads.
#include "prover/prover.hpp"

#include <gmock/gmock.h>
#include <gtest/gtest.h>

#include "base/input_error.hpp"
#include "notation/moves.hpp"
#include "notation/position_string.hpp"
#include "prover/cost_model.hpp"
#include "prover/ring_table.hpp"

namespace cathedral::prover {
namespace {

Position position_after(std::string_view moves) {
    Round round{Position()};
    play_moves(round, moves);
    return round.position();
}

// The second player has built carelessly, twice.
Position two_each() { return position_after("f1,e2,f2,g2,h2,f3 e8,d9,e9,f9,e10 d5,c6,d6,b7,c7 i5,h6,i6,j6,h7 j9"); }

TEST(Prover, ProvesAWinInAHundredthOfWhatTheExactSolverFailsWith) {
    Prover prover;
    ASSERT_EQ(prover.at_least(two_each(), 1), true);
    EXPECT_EQ(Solver().at_least(two_each(), 1, {.nodes = 100 * prover.nodes()}), std::nullopt);
}

TEST(Prover, DisprovesAsCheaplyAsItProves) {
    Prover prover;
    const Turn turn = prover.turn_reaching(two_each(), 1).value();
    Position next = two_each();
    next.play(turn);
    EXPECT_EQ(Prover().at_least(next, 0, {.nodes = 3 * prover.nodes()}), false);
}

TEST(Prover, LooksForMoreMovesWhenThoseThatBeatAWeakReplyFail) {
    const auto after_reply = [](std::string_view reply) {
        Position position =
            parse_position({}, "v1.2K2a4-1KKKaaCC2-2K2aaC2-2K3CC2-ccc2AA3-c1c1AA4-5A4-5F4-4FFF3-5F4.light");
        position.play(parse_turn(position, reply));
        return position;
    };
    Prover prover(16 << 20);
    ASSERT_EQ(prover.at_least(after_reply("a1"), 1), true);
    EXPECT_EQ(prover.at_least(after_reply("d1,e1,c2,d2,c3"), 1, {.nodes = 60'000}), true);
}

TEST(Prover, RemembersWhereANewOneRepeatsItsNodeCount) {
    Prover prover;
    prover.at_least(two_each(), 1);
    const std::uint64_t first = prover.nodes();
    EXPECT_EQ(prover.at_least(two_each(), 1), true);
    EXPECT_LT(prover.nodes() - first, 10);
    Prover another;
    another.at_least(two_each(), 1);
    EXPECT_EQ(another.nodes(), first);
}

TEST(Prover, AnswersEveryReplyFarMoreCheaplyAsExchanges) {
    Position position = two_each();
    position.play(Prover().turn_reaching(position, 1).value());
    Prover apart;
    Prover together;
    position.legal_moves().for_each([&](Move reply) {
        Exchange exchange{position, {reply}};
        ASSERT_EQ(apart.at_least(exchange.reached(), 1), true);
        exchange.answer = together.turn_reaching(exchange, 1).value();
        if (reply.id() % 50 == 0) {
            EXPECT_EQ(Prover(1 << 20).at_least(exchange, 0), false);
        }
    });
    EXPECT_LT(3 * together.nodes(), apart.nodes());
}

TEST(Prover, AStoppedSearchCarriesOn) {
    Prover prover;
    int stops = 0;
    for (std::uint64_t before = 0; !prover.at_least(two_each(), 1, {.nodes = 300}); before = prover.nodes()) {
        EXPECT_LT(prover.nodes() - before, 400);
        ASSERT_LT(++stops, 1000);
    }
    EXPECT_GT(stops, 0);
    EXPECT_EQ(prover.at_least(two_each(), 1), true);
}

TEST(Prover, StopsWhenAskedOnAnyNumberOfThreads) {
    for (const Position& position : {two_each(), Position(parse_rules("wood"))}) {
        for (const int threads : {1, 3}) {
            int polls = 0;
            const SolveLimits limits{.should_stop = [&] { return ++polls >= 300; }};
            EXPECT_EQ(Prover(1 << 20, threads).at_least(position, 13, limits), std::nullopt);
            EXPECT_LT(polls, 305);
        }
    }
}

TEST(Prover, AnswersWithLittleMemoryAndOnSeveralThreads) {
    EXPECT_EQ(Prover(1 << 20).at_least(two_each(), 4), true);
    EXPECT_EQ(Prover(3 << 20, 3).at_least(two_each(), 4), true);
}

TEST(Prover, AnswersMarginsBeyondAnyScoreAtOnce) {
    for (const Position& position : {Position(), two_each()}) {
        EXPECT_EQ(Prover().at_least(position, 1000, {.nodes = 5000}), false);
        EXPECT_EQ(Prover().at_least(position, -1000, {.nodes = 5000}), true);
    }
}

TEST(Prover, OffersLegalTriesCheapestFirstAndExpectsMoreOfAHigherMargin) {
    Prover prover;
    for (const Position& position : {Position(), two_each()}) {
        const std::vector<Try> tries = prover.tries(position, 1, 5);
        ASSERT_EQ(tries.size(), 5);
        for (const Try& each : tries) EXPECT_TRUE(position.is_legal(each.turn.move));
        EXPECT_LT(tries.front().nodes, tries.back().nodes);
    }
    EXPECT_LT(10 * prover.expected_nodes(two_each(), -10), prover.expected_nodes(two_each(), 8));
}

TEST(CostModel, IsRefusedIfCutShortOrOfAnotherVersion) {
    const std::string bytes = encode_costs(built_in_costs());
    EXPECT_EQ(bytes, embedded::costs());
    for (std::size_t size = 0; size < bytes.size(); size += 1 + size / 2)
        EXPECT_THROW(decode_costs(bytes.substr(0, size)), InputError);
    EXPECT_THROW(decode_costs(bytes.substr(0, bytes.size() - 1)), InputError);
    EXPECT_THROW(decode_costs(bytes + '\0'), InputError);
    EXPECT_THROW(decode_costs(std::string(bytes).replace(bytes.find('2'), 1, "3")), InputError);
}

TEST(Precedents, ServeOtherRepliesToTheSameBuildings) {
    const std::string start = "f1,e2,f2,g2,h2,f3 e8,d9,e9,f9,e10 d5,c6,d6,b7,c7 i5,h6,i6,j6,h7 ";
    const Position position = position_after(start + "j9");
    const Move move = parse_turn(position, "a1,b1").move;
    const RelaxedGame game(position, dark, 1);
    Precedents precedents(1 << 16);
    precedents.add_proof(game, move, parse_turn(position, "g9,h9").move.squares(), 1);
    precedents.add_failure(game, move, true, 7);

    const RelaxedGame sibling(position_after(start + "g8,g9,h9"), dark, 1);
    const std::span<const Hint> hints = precedents.hints_for(sibling);
    ASSERT_EQ(hints.size(), 1);
    EXPECT_EQ(hints[0].move, move);
    EXPECT_EQ(hints[0].overlap, 2);
    EXPECT_EQ(hints[0].missing, 1);
    EXPECT_EQ(precedents.setback_of(sibling, move, true).cost, 7);
    EXPECT_EQ(precedents.setback_of(sibling, move, false).cost, 0);

    EXPECT_TRUE(precedents.hints_for(RelaxedGame(position_after(start + "a1"), dark, 1)).empty());
    EXPECT_TRUE(precedents.hints_for(RelaxedGame(position, dark, 2)).empty());
}

TEST(RingTable, KeepsTheNewestValuesOfEachKey) {
    const auto key_for = [](int number) {
        solver::Key key;
        key.add_word(number % 10);
        return key;
    };
    for (const std::size_t bytes : {0, 1 << 20}) {
        RingTable<int> table(bytes);
        for (int number = 0; number < 1000; ++number) table.add(key_for(number), number);
        std::vector<int> found;
        table.for_each(key_for(5), [&](int value) {
            found.push_back(value);
            return true;
        });
        EXPECT_EQ(found.size(), bytes == 0 ? 3 : 100);
        EXPECT_THAT(std::vector(found.begin(), found.begin() + 3), testing::ElementsAre(995, 985, 975));
    }
}

}  // namespace
}  // namespace cathedral::prover
