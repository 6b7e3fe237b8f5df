#include <gmock/gmock.h>
#include <unistd.h>

#include <fstream>
#include <set>

#include "notation/moves.hpp"
#include "notation/position_string.hpp"
#include "rules/symmetry.hpp"
#include "solver/minimax.hpp"
#include "support/random_rounds.hpp"
#include "tools/jobs/json.hpp"
#include "tools/proof/attempts.hpp"
#include "tools/proof/estimate.hpp"
#include "tools/proof/planner.hpp"
#include "tools/proof/player.hpp"
#include "tools/proof/search.hpp"
#include "tools/proof/tree.hpp"
#include "tools/proof/verifier.hpp"

namespace cathedral::proof {

namespace {

using testing::HasSubstr;

// Dark is to move, and its margin is exactly 10.
constexpr std::string_view late_moves =
    "f8,e9,f9,g9,h9,f10 e4,f4,g4,e5,g5 c4,d4,d5,c6,d6 a5,a6,b6,b7,c7 h4,h5,i5,g6,h6 i6,g7,h7,i7,h8 a8,b8,b9,c9,c10 "
    "b2,a3,b3,c3,b4 f1,e2,f2,g2,f3 h2,h3,i3,i4 j7,i8,j8,i9 d1,c2,d2,d3 j1,i2,j2,j3 d8,d9,d10 e6,f6,e7,f7";

Claim late_claim() {
    Round round;
    play_moves(round, late_moves);
    return {round, {dark, 10}};
}

bool never() { return false; }

class ProofTest : public testing::Test {
protected:
    void TearDown() override { remove_all(folder); }

    std::optional<bool> prove(const Claim& claim, std::uint64_t leaf_nodes, const jobs::ShouldStop& should_stop = never,
                              std::size_t manager_bytes = 1 << 24) {
        const SearchListener listener{[&](const SearchProgress& /*progress*/) { ++shards; }, [](const std::string&) {}};
        return search(folder, claim, {leaf_nodes, 4, manager_bytes, 1}, *pool, should_stop, listener).holds;
    }

    // Empty if there is none.
    std::string flaw(std::uint64_t leaf_nodes = 10'000'000) const {
        try {
            const Proof proof(folder);
            const bool whole = check_tree(proof, never) && check_leaves(proof, {leaf_nodes, 4, 1, exact}, *pool, never,
                                                                        [](const VerifyProgress&) {});
            return whole ? "" : "unfinished";
        } catch (const std::runtime_error& error) {
            return error.what();
        }
    }

    // Of the proof as `change` leaves it, with every checksum and count made to fit.
    std::string flaw_after(const std::function<void(Claim&, std::vector<Node>&)>& change) const {
        const std::string original = os::read_file(proof_file(folder));
        const Proof proof(folder);
        Claim claim = proof.claim();
        std::vector<Node> nodes;
        for (std::uint64_t number = 0; number <= proof.root(); ++number) nodes.push_back(proof.node(number));
        change(claim, nodes);
        NodeFile::create(folder / "forged", "{}");
        NodeFile forged(folder / "forged");
        for (const Node& node : nodes) forged.append(encode(node));
        write_proof(folder, claim, {}, forged, nodes.size() - 1);
        std::string found = flaw();
        os::replace_file(proof_file(folder), original);
        return found;
    }

    std::filesystem::path folder =
        std::filesystem::temp_directory_path() / ("cathedral-proof-" + std::to_string(getpid()));
    std::unique_ptr<jobs::Pool> pool = jobs::make_thread_pool(1, {{"attempts", {run_attempt_shard, Prover::signature}},
                                                                  {"leaves", {run_leaf_shard, Prover::signature}},
                                                                  {"sample", {run_sample_shard, Prover::signature}}});
    int shards = 0;
    bool exact = false;
};

// The winner's margin against a loser who plays the best turns, or any.
int played_margin(Player& player, Random& random, bool defends_well) {
    Solver solver(1 << 20);
    Position position = player.claim().position();
    while (!position.is_over()) {
        const std::vector<Turn> turns = test::legal_turns(position);
        if (position.mover() == player.claim().goal.winner)
            position.play(player.choose(position).value());
        else
            position.play(defends_well ? solver.solve(position).best.value()
                                       : turns[random.below(static_cast<int>(turns.size()))]);
    }
    return position.margin(player.claim().goal.winner);
}

TEST_F(ProofTest, ProvesAndPlaysTheExactMarginAndRefutesOneMoreUnderAnyRules) {
    int deep = 0;
    int turned = 0;
    const int cases = test::soaked(24);
    for (int seed = 0; seed < cases; ++seed) {
        Random random(seed);
        const Round round = test::random_round(seed);
        // The earliest position that is quickly solved.
        std::size_t index = round.turns().size() - 1;
        while (index > 0 && Solver(1 << 20).value(round.position_before(index - 1), {700})) --index;
        const Position& position = round.position_before(index);
        SCOPED_TRACE(to_string(position.rules()) + " " + to_position_string(position));
        const Colour winner = seed % 2 == 0 ? dark : light;
        const int margin = Solver(1 << 20).value(position).value() * (position.mover() == winner ? 1 : -1);
        const std::uint64_t leaf_nodes = seed % 3 == 0 ? 40 : 1;
        ASSERT_EQ(prove({Round(position), {winner, margin + 1}}, leaf_nodes), false);
        remove_all(folder);
        ASSERT_EQ(prove({Round(position), {winner, margin}}, leaf_nodes), true);
        exact = seed % 4 < 2;
        ASSERT_EQ(flaw(), "");
        Player player(folder);
        for (int game = 0; game < 4; ++game) ASSERT_GE(played_margin(player, random, game == 0), margin);
        const Proof proof(folder);
        deep += proof.summary().positions > 2 ? 1 : 0;
        std::set<std::string> positions;
        for (std::uint64_t number = 0; number <= proof.root(); ++number) {
            ASSERT_TRUE(positions.insert(to_position_string(proof.position_of(number))).second);
            for (const Entry& entry : proof.node(number).entries) {
                turned += entry.next && entry.next->rotation != 0 ? 1 : 0;
            }
        }
        remove_all(folder);
    }
    if (!test::has_whole_samples) return;
    EXPECT_GT(deep, cases / 10);
    EXPECT_GT(turned, cases / 10);
}

TEST_F(ProofTest, EveryRotationOfAnyPositionIsTheSameUpright) {
    for (int seed = 0; seed < test::soaked(40); ++seed) {
        const Round round = test::random_round(seed);
        for (std::size_t index = 0; index < round.turns().size(); ++index) {
            const Position& position = round.position_before(index);
            const Upright upright(position);
            ASSERT_EQ(Symmetry(upright.rotation)(position), upright.position);
            ASSERT_EQ(Upright(Symmetry(1 + seed % 3)(position)).position, upright.position);
            ASSERT_EQ(decode_node(position.rules(), encode(Node{upright.position})).position, upright.position);
        }
    }
}

TEST_F(ProofTest, LinesThatMeetShareAPositionHoweverItIsTurned) {
    const Claim claim = late_claim();
    std::filesystem::create_directories(folder);
    Store store(work_file(folder), claim, 1 << 20);
    Tree tree(claim, nullptr, store, 1);
    const Move move = claim.position().legal_moves()[0];
    const auto split = [&](int rotation, Reply& reply, Option& option) {
        Branch parent{Symmetry(rotation)(claim.position())};
        option.answer = code_of(parent.position, {Symmetry(rotation)(move)});
        return tree.split(parent, reply, option);
    };
    Reply reply;
    std::array<Option, 3> options;
    ASSERT_TRUE(split(0, reply, options[0]));
    ASSERT_TRUE(split(1, reply, options[1]));
    EXPECT_EQ(options[0].branch, options[1].branch);

    const std::uint64_t finished = store.add({options[0].branch->position});
    ASSERT_FALSE(split(2, reply, options[2]));
    EXPECT_EQ(reply.entry.next.value().node, finished);
    EXPECT_EQ(reply.entry.next.value().rotation, (options[0].rotation + 2) % 4);
}

TEST_F(ProofTest, OneCathedralInFourIsSearchedAndItsAnswerIsTurnedForTheOthers) {
    const Claim claim{Round(), {dark, 1}};
    std::filesystem::create_directories(folder);
    Store store(work_file(folder), claim, 1 << 20);
    Tree tree(claim, nullptr, store, 1);
    tree.settle();
    std::vector<Position> nodes;
    for (Reply& reply : tree.root()->replies) {
        if (reply.is_twin) continue;
        const Position position = after(claim.position(), reply.entry.reply);
        reply.entry.answer = code_of(position, {position.legal_moves()[0]});
        reply.entry.next = Link{nodes.size(), 3};
        reply.answered = true;
        nodes.push_back(Symmetry(3)(after(position, reply.entry.answer)));
    }
    ASSERT_EQ(nodes.size(), 56U);
    tree.settle();
    const Node root = decode_node({}, store.file().read(tree.root()->node.value()));
    ASSERT_EQ(root.entries.size(), 224U);
    for (const Entry& entry : root.entries)
        ASSERT_EQ(Symmetry(entry.next.value().rotation)(after(after(root.position, entry.reply), entry.answer)),
                  nodes.at(entry.next->node));
}

TEST_F(ProofTest, AWaveHasAShardForEachThreadThoughLittleIsSpentYet) {
    const Claim claim{Round(), {dark, 1}};
    std::filesystem::create_directories(folder);
    Store store(work_file(folder), claim, 1 << 20);
    Tree tree(claim, nullptr, store, 1000);
    tree.root()->surveyed = true;
    for (Reply& reply : tree.root()->replies) reply.guess = 1000;
    const auto planned = [&](std::size_t most, std::size_t threads) {
        tree.settle();
        return plan_wave(tree, {most, 1 << 24, 1, threads}).size();
    };
    EXPECT_EQ(planned(1024, 0), 1U);
    EXPECT_EQ(planned(2, 2), 2U);
    EXPECT_EQ(planned(1, 2), 1U);
}

TEST_F(ProofTest, ALeafThatOutlastsItsFirstTryGetsTheWholeCap) {
    Round round;
    play_moves(round, "f1,e2,f2,g2,h2,f3 e8,d9,e9,f9,e10 d5,c6,d6,b7,c7 i5,h6,i6,j6,h7 j9");
    const auto won_within = [&](std::uint64_t cap) {
        jobs::Json fields = question_json({round.position(), {dark, 1}, 1});
        fields.update({{"exact", false}, {"leaves", {no_turn, no_turn}}, {"nodes", cap}, {"first_try", 1}});
        return run_leaf_shard(fields, never).at("won").get<int>();
    };
    EXPECT_EQ(won_within(1), 0);
    EXPECT_EQ(won_within(1'000'000), 1);
}

TEST_F(ProofTest, AForgedProofFails) {
    ASSERT_EQ(prove(late_claim(), 100'000), true);
    ASSERT_EQ(Proof(folder).summary().positions, 2U);
    using Nodes = std::vector<Node>;
    EXPECT_EQ(flaw_after([](Claim&, Nodes&) {}), "");
    for (std::size_t index = 0; index < Proof(folder).node(0).entries.size(); index += 7) {
        EXPECT_THAT(flaw_after([&](Claim&, Nodes& nodes) {
                        nodes[0].entries.erase(nodes[0].entries.begin() + static_cast<int>(index));
                    }),
                    HasSubstr("has no answer"));
    }
    EXPECT_THAT(flaw_after([](Claim&, Nodes& nodes) { nodes[0].entries[1] = nodes[0].entries[0]; }),
                HasSubstr("has no answer"));
    EXPECT_THAT(flaw_after([](Claim&, Nodes& nodes) { nodes[0].entries[0].answer = 8000; }), HasSubstr("is not legal"));
    EXPECT_THAT(flaw_after([](Claim&, Nodes& nodes) { nodes[0].entries[0].answer = no_turn; }),
                HasSubstr("is not legal"));
    EXPECT_THAT(flaw_after([](Claim&, Nodes& nodes) { nodes[1].entries.clear(); }), HasSubstr("must have one turn"));
    EXPECT_THAT(flaw_after([](Claim&, Nodes& nodes) { nodes[1].entries[0].next->rotation ^= 1; }),
                HasSubstr("doesn't lead"));
    EXPECT_THAT(flaw_after([](Claim&, Nodes& nodes) { nodes[0].entries[0].next = Link{0}; }),
                HasSubstr("doesn't lead"));
    EXPECT_THAT(flaw_after([](Claim& claim, Nodes&) { claim.goal.margin = 11; }), HasSubstr("short of the margin"));
    EXPECT_THAT(flaw_after([](Claim& claim, Nodes&) { claim.round.undo(); }), HasSubstr("the claim's position"));
    const auto another_first_turn = [](Claim& claim, Nodes& nodes) {
        const std::vector<TurnCode> all = replies_in(claim.position(), light);
        nodes[1].entries[0].answer = all[all[0] == nodes[1].entries[0].answer ? 1 : 0];
    };
    EXPECT_THAT(flaw_after(another_first_turn), HasSubstr("doesn't lead"));
    const auto a_losing_answer = [](Claim&, Nodes& nodes) {
        for (Entry& entry : nodes[0].entries) {
            const Position position = after(nodes[0].position, entry.reply);
            const TurnValue worst = Solver(1 << 20).turn_values(position).back();
            if (worst.margin.upper >= 10) continue;
            entry.answer = code_of(position, worst.turn);
            return;
        }
    };
    for (const bool by_solver : {false, true}) {
        exact = by_solver;
        EXPECT_THAT(flaw_after(a_losing_answer), HasSubstr("falls short of the margin"));
        EXPECT_THAT(flaw(0), HasSubstr("was not shown to win within --leaf-nodes 0"));
    }
}

TEST_F(ProofTest, AnyDamageToTheFileFails) {
    ASSERT_EQ(prove(late_claim(), 100'000), true);
    const std::string whole = os::read_file(proof_file(folder));
    const auto flaw_in = [&](const std::string& bytes) {
        remove(proof_file(folder));  // or the file system would wait for the disk
        std::ofstream(proof_file(folder), std::ios::binary) << bytes;
        return flaw();
    };
    for (std::size_t place = 0; place < whole.size(); ++place) {
        std::string changed = whole;
        ++changed[place];
        ASSERT_NE(flaw_in(changed), "") << place;
        ASSERT_NE(flaw_in(whole.substr(0, place)), "") << place;
    }
    EXPECT_NE(flaw_in(whole + "x"), "");
    EXPECT_EQ(flaw_in(whole), "");
}

TEST_F(ProofTest, CarriesOnAfterStopsAndTornFiles) {
    const auto tear = [](const std::filesystem::path& file) { resize_file(file, file_size(file) - 5); };
    int runs = 0;
    int nodes_torn = 0;
    // Earlier, so that the proof has several positions.
    Claim claim = late_claim();
    claim.round.undo();
    claim.round.undo();
    claim.goal.margin = Solver(1 << 20).value(claim.position()).value();
    for (int earlier = 0; !prove(claim, 100, [&] { return nodes_torn < 3 && shards > earlier + 3; });
         earlier = shards) {
        ASSERT_LT(++runs, 2000);
        ASSERT_THAT(flaw(), HasSubstr("unfinished"));
        if (runs == 2) tear(folder / "open.part");
        if (NodeFile(work_file(folder)).size() == 0) continue;
        tear(work_file(folder));
        ++nodes_torn;
    }
    EXPECT_GT(runs, 2);
    EXPECT_EQ(nodes_torn, 3);
    EXPECT_EQ(flaw(), "");
}

TEST_F(ProofTest, FinishesWithNoMemoryToSpare) {
    ASSERT_EQ(prove(late_claim(), 2, never, 1), true);
    EXPECT_EQ(flaw(), "");
}

TEST_F(ProofTest, KeepsItsMarginInGameAfterGameAndPlaysOnlyWhereItApplies) {
    ASSERT_EQ(prove(late_claim(), 2), true);
    Player player(folder);
    Random random(1);
    for (int game = 0; game < 30; ++game) ASSERT_GE(played_margin(player, random, game == 0), 10);
    EXPECT_FALSE(player.choose(late_claim().round.position_before(1)));
    EXPECT_FALSE(player.choose(late_claim().round.position_before(14)));
}

TEST_F(ProofTest, AnEstimateFromAFewRepliesIsNearTheCostOfAll) {
    constexpr std::uint64_t leaf_nodes = 1'000'000;
    Claim claim = late_claim();
    claim.round.play(Solver(1 << 20).solve(claim.position()).best.value());
    const std::vector<TurnCode> replies = replies_in(claim.position(), dark);
    ASSERT_GT(replies.size(), 20U);

    // A sample's replies share more than none of a table, and less than all.
    double together = 0;
    double apart = 0;
    Prover shared(1 << 20);
    for (const TurnCode reply : replies) {
        const auto cost_for = [&](Prover& prover) {
            const std::uint64_t earlier = prover.nodes();
            expected_cost(prover, after(claim.position(), reply), claim.goal);
            make_attempt(prover, claim.position(), claim.goal, {reply, no_turn, leaf_nodes}, never);
            return static_cast<double>(prover.nodes() - earlier);
        };
        Prover own(1 << 20);
        together += cost_for(shared);
        apart += cost_for(own);
    }
    const auto forecasts =
        estimate(folder, claim, {30, leaf_nodes, 4, 1}, *pool, never, [](const EstimateProgress&) {});
    EXPECT_EQ(forecasts.value().whole.cut, 0U);
    EXPECT_GT(forecasts.value().whole.nodes.value, together / 1.5);
    EXPECT_LT(forecasts.value().whole.nodes.value, apart * 1.5);
}

}  // namespace

}  // namespace cathedral::proof
