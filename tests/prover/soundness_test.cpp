// The prover's answers against plain minimax and the exact solver, on seeded rounds under random rules.
#include <gtest/gtest.h>

#include "notation/position_string.hpp"
#include "prover/prover.hpp"
#include "prover/real_search.hpp"
#include "rules/random_move.hpp"
#include "solver/minimax.hpp"
#include "support/random_rounds.hpp"

namespace cathedral::prover {
namespace {

Round covered_round(Random& random) {
    Rules rules = test::random_rules(random);
    rules.scoring = Scoring::squares;
    while (!RelaxedGame::covers(rules)) rules = test::random_rules(random);
    return test::random_round(Position(rules), random);
}

std::string name_of(const Position& position) {
    return to_string(position.rules()) + " " + to_position_string(position);
}

TEST(ProverAndMinimax, AgreeUnderRandomRules) {
    RealSearch search(
        1 << 20, {.solves_exactly = false});  // Small, and for every rule set, so that entries are reused and evicted.
    Prover prover(1 << 20);
    int relaxed_answers = 0;
    const int rounds = test::soaked(300);
    for (int seed = 0; seed < rounds && !HasFailure(); ++seed) {
        Random random(seed);
        const Round round = seed % 4 == 0 ? test::random_round(seed) : covered_round(random);
        test::Minimax minimax(1200);
        for (std::size_t index = round.turns().size(); index-- > 0;) {
            const Position& position = round.position_before(index);
            const int value = minimax.value(position);
            if (minimax.gave_up()) break;
            SCOPED_TRACE(name_of(position));
            const int margin = value + random.below(4) - 1;
            EXPECT_EQ(prover.at_least(position, margin), value >= margin);
            EXPECT_EQ(minimax.value(position, prover.turn_reaching(position, value).value()), value);
            const Turn& played = round.turns()[index];
            EXPECT_EQ(prover.at_least_after(position, played, margin), minimax.value(position, played) >= margin);
            if (!RelaxedGame::covers(position)) continue;
            const Finding finding = search.at_least(position, margin, {.nodes = 300});
            EXPECT_NE(finding.reached, value < margin);
            relaxed_answers += finding.reached ? 1 : 0;
        }
    }
    EXPECT_GT(relaxed_answers, rounds);
}

// Calls check(position, the mover's exact margin) from the end of each round back, while the solver is quick.
template <class Check>
void for_solved_positions(int rounds, std::uint64_t first_seed, Check&& check) {
    Solver solver;
    for (int seed = 0; seed < rounds && !testing::Test::HasFailure(); ++seed) {
        Random random(first_seed + seed);
        const Round round = covered_round(random);
        for (std::size_t index = round.turns().size(); index-- > 0;) {
            const Position& position = round.position_before(index);
            const std::optional<int> value = solver.value(position, {.nodes = 3000});
            if (!value) break;
            SCOPED_TRACE(name_of(position));
            if (RelaxedGame::covers(position) && count(position.open_ground()) > 15) check(position, *value);
        }
    }
}

TEST(ProverAndSolver, AgreeInLargerPositionsWhateverTheGuesses) {
    RealSearch sensible(1 << 20, {.solves_exactly = false});
    RealSearch wild(1 << 20, {.noise = 3});
    int answers = 0;
    const int rounds = test::soaked(80);
    for_solved_positions(rounds, 1'000'000, [&](const Position& position, int value) {
        for (RealSearch* search : {&sensible, &wild}) {
            for (const int margin : {value, value + 1}) {
                const Finding finding = search->at_least(position, margin, {.nodes = 500});
                EXPECT_NE(finding.reached, value < margin);
                answers += finding.reached ? 1 : 0;
            }
        }
    });
    EXPECT_GT(answers, rounds);
}

// One prover meets every reply, so that most are answered by the proof for another.
TEST(ProverAndSolver, AgreeOnEachExchangeFromAPosition) {
    RealSearch relaxed(1 << 20, {.solves_exactly = false});
    Solver judge;
    Random random(1);
    int wins = 0;
    const int rounds = test::soaked(30);
    for_solved_positions(rounds, 5'000'000, [&](const Position& position, int value) {
        const int target = random.below(7) - 4 - value;
        const std::vector<Turn> replies = test::legal_turns(position);
        for (int tries = 0; tries < 12; ++tries) {
            Exchange exchange{position, replies[random.below(static_cast<int>(replies.size()))]};
            const Position replied = exchange.reached();
            if (replied.to_move() != opponent(position.mover()) || !RelaxedGame::covers(replied)) continue;
            const Finding finding = relaxed.at_least(replied, target, {.nodes = 300}, &exchange);
            const std::optional<Turn> found = finding.reached == true ? finding.turn : std::nullopt;
            EXPECT_FALSE(found && judge.at_least_after(replied, *found, target, {.nodes = 3000}) == false);
            wins += found ? 1 : 0;

            const std::vector<Turn> answers = test::legal_turns(replied);
            exchange.answer =
                found && tries % 2 == 0 ? *found : answers[random.below(static_cast<int>(answers.size()))];
            const Position leaf = exchange.reached();
            if (!RelaxedGame::covers(leaf)) continue;
            const int margin = leaf.mover() == replied.mover() ? target : 1 - target;
            const std::optional<bool> truth = judge.at_least(leaf, margin, {.nodes = 3000});
            if (!truth) continue;
            EXPECT_NE(relaxed.at_least(leaf, margin, {.nodes = 300}, &exchange).reached, !*truth) << name_of(leaf);
        }
    });
    EXPECT_GT(wins, 5 * rounds);
}

// The loser, who is to move, builds up to so many times in a row, wherever the shadows would respect the zone.
Position after_free_buildings(Position position, RelaxedGame game, const Zone& zone, int most, Random& random) {
    const Colour loser = position.mover();
    for (int tries = 0; tries < 40 && most > 0 && position.to_move() == loser; ++tries) {
        const Move move = random_move(position, random);
        RelaxedGame next = game;
        next.cast_shadow(move.squares());
        if (!next.respects(zone) || (move.squares() & position.open_ground()) == 0) continue;
        game = next;
        position.play(move);
        if (--most > 0 && position.to_move() == game.winner()) position.pass();
    }
    if (position.to_move() == loser) position.pass();
    return position;
}

// An answer may be right by luck, as the relaxed game gives points away. This looks at the squares themselves.
TEST(RelaxedGame, AMoveDoesAsMuchInAnyRealGameThatRespectsItsZone) {
    int claims_checked = 0;
    const int rounds = test::soaked(400);
    for (int seed = 0; seed < rounds && !HasFailure(); ++seed) {
        Random random(seed + 3'000'000);
        const Round round = covered_round(random);
        for (std::size_t index = 0; index < round.turns().size(); ++index) {
            const Position& position = round.position_before(index);
            if (!RelaxedGame::covers(position)) continue;
            const RelaxedGame game(position, opponent(position.mover()), 0);
            const Placements moves = game.winner_moves();
            if (moves.empty() || game.lifelines() == all_squares) continue;
            Move move = moves[random.below(moves.size())];
            for (int tries = random.below(20); tries > 0 && game.claims_of(move.squares()).territory == 0; --tries)
                move = moves[random.below(moves.size())];
            const Zone zone = game.zone_of(move, game.claims_of(move.squares()), {});
            Position real = after_free_buildings(position, game, zone, 1 + random.below(6), random);
            ASSERT_TRUE(real.to_move() == game.winner() && real.is_legal(move)) << name_of(position);
            real.play(move);
            const RelaxedGame after = game.after(move);
            EXPECT_TRUE(real.buildings(game.winner()) == after.walls()) << name_of(position);
            EXPECT_TRUE(((after.home() | after.pockets()) & ~real.territory(game.winner())) == 0) << name_of(position);
            claims_checked += zone.lenient != 0 ? 1 : 0;
        }
    }
    EXPECT_GT(claims_checked, rounds);
}

// The boldest claims that the relaxed game makes: for each, every reply that it counts as answered is checked.
TEST(ProverAndSolver, AShadowsProofAnswersEveryReplyThatMissesItsZone) {
    Effort effort;
    Guide guide(1 << 20, {}, effort.budget());
    solver::Packer packer(1 << 20, effort.budget());
    RelaxedSearch search(1 << 20, guide, effort, packer);
    Solver judge;
    Random random(1);
    int replies_checked = 0;
    const int rounds = test::soaked(100);
    for_solved_positions(rounds, 2'000'000, [&](const Position& position, int value) {
        const Placements moves = position.legal_moves();
        const Bitboard shadow = moves[random.below(moves.size())].squares();
        const SolveLimits limits{.nodes = 500};
        for (int target = 6 - value; target > -6 - value; --target) {
            const RelaxedGame game(position, opponent(position.mover()), target);
            Pattern proof;
            effort.budget().start(limits);
            if (!search.answer(game, position, shadow, dearest, proof).settled) continue;
            for (const Turn& turn : test::legal_turns(position)) {
                if ((turn.move.squares() & needed_by(proof, game, shadow)) != 0) continue;
                EXPECT_NE(judge.at_least_after(position, turn, 1 - target, {.nodes = 3000}), true) << target;
                ++replies_checked;
            }
            for (int tries = 0; tries < 5; ++tries) {
                const Position real = after_free_buildings(position, game, proof.zone, 2 + tries, random);
                EXPECT_NE(judge.at_least(real, target, {.nodes = 3000}), false) << target << ' ' << name_of(real);
            }
            break;
        }
    });
    EXPECT_GT(replies_checked, 10 * rounds);
}

// Early proofs claim large areas several moves on, which the positions that the solver can judge seldom have.
TEST(RelaxedSearch, AProofGoesOnWhenTheLoserHasEverySquareOutsideItsZone) {
    Effort effort;
    Guide guide(1 << 20, {}, effort.budget());
    solver::Packer packer(1 << 20, effort.budget());
    RelaxedSearch search(1 << 24, guide, effort, packer);
    const auto proof_in = [&](const RelaxedGame& game, const Position& position, std::uint64_t nodes) {
        const SolveLimits limits{.nodes = nodes};
        effort.budget().start(limits);
        Pattern proof;
        return search.answer(game, position, 0, dearest, proof).settled ? std::optional(proof) : std::nullopt;
    };
    int longer_proofs = 0;
    const int rounds = test::soaked(200);
    for (int seed = 0; seed < rounds && !HasFailure(); ++seed) {
        Random random(seed + 4'000'000);
        Position position;
        for (int moves = 5 + random.below(4); moves > 0; --moves) position.play(random_move(position, random));
        RelaxedGame game(position, position.mover(), -random.below(30));
        std::optional<Pattern> proof = proof_in(game, position, 1000);
        if (!proof || proof->size == 1) continue;
        ++longer_proofs;
        game.cast_shadow(game.loser_room() & ~(proof->zone.clear | proof->zone.lenient));
        game = game.after(proof->move);
        position.play(proof->move);
        position.pass();
        EXPECT_TRUE(proof_in(game, position, 100'000)) << game.target() << ' ' << name_of(position);
    }
    EXPECT_GT(longer_proofs, rounds / 10);
}

}  // namespace
}  // namespace cathedral::prover
