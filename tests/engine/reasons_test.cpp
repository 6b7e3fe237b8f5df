// Each stated fact is checked by replaying with the slow, plain copy of the rules.
#include <gmock/gmock.h>

#include <iostream>
#include <map>

#include "engine/reason_facts.hpp"
#include "engine/review.hpp"
#include "support/positions.hpp"
#include "support/random_rounds.hpp"

namespace cathedral::test {
namespace {

const Request quick_review{.playouts = 100, .lines = 1};

// Calls `visit` before each turn of a round between careless players. Every other round has unusual rules.
template <class Visit>
void play_carelessly(int seed, Visit visit) {
    Random random(seed);
    const Rules rules = seed % 2 == 0 ? Rules() : random_rules(random);
    const Colour first_mover = seed % 3 == 0 ? light : dark;
    Position position(rules, first_mover);
    reference::Game game = reference::Game::start(rules, first_mover);
    Engine player({.seed = static_cast<std::uint64_t>(seed), .memory_megabytes = 4});
    while (!position.is_over()) {
        SCOPED_TRACE("seed " + std::to_string(seed) + ", " + to_string(rules) + ", after " +
                     std::to_string(game.pieces.size()) + " pieces");
        Turn turn = player.choose(position, {.playouts = 2, .lapses = {0.7F, 2}});
        if (position.is_settled()) turn = {position.legal_moves()[random.below(position.legal_move_count())]};
        visit(position, game, turn);
        position.play(turn);
        game = after_turn(game, turn);
    }
}

TEST(Reasons, ThoseOf200MistakesAreTrueAndNineInTenAreSpecific) {
    const int wanted = soaked(200);
    int mistakes = 0;
    int borne_out = 0;
    std::map<std::string_view, int> counts;
    Engine engine({.memory_megabytes = 4});
    for (int seed = 0; mistakes < wanted; ++seed) {
        std::optional<Analysis> before;
        play_carelessly(seed, [&](const Position& position, const reference::Game& game, const Turn& turn) {
            if (mistakes == wanted) return;
            if (!before) before = engine.analyze(position, quick_review);
            Position left = position;
            left.play(turn);
            const Analysis after = engine.analyze(left, quick_review);
            if (judge(position, turn, *before, after).value().grade >= Grade::mistake) {
                const Comparison comparison = explain(position, turn, *before, after).value();
                EXPECT_EQ(comparison.played.turns().front(), turn);
                EXPECT_EQ(comparison.better.turns().front(), before->candidates.front().turn);
                expect_true(game, comparison);
                ++counts[code_of(comparison.reason.motif)];
                const auto margin = [&](const Round& line) { return line.position().margin(position.mover()); };
                borne_out += margin(comparison.better) > margin(comparison.played) ? 1 : 0;
                ++mistakes;
            }
            before = after;
        });
    }
    if (!has_whole_samples) return;
    for (const auto& [code, times] : counts) std::cout << code << ": " << times << '\n';
    std::cout << "the better line ends better: " << borne_out << '\n';
    EXPECT_GE(10 * borne_out, 9 * mistakes);
    EXPECT_LE(10 * counts["unclear"], mistakes);
    for (const char* code : {"capture-allowed", "capture-missed", "ground-lost", "leak", "no-place", "poor-packing"})
        EXPECT_GT(counts[code], 0) << code;
}

TEST(Reasons, TheMeritsOfGoodMovesAreTrueAndNudgesFollowThem) {
    std::map<Motif, int> counts;
    Engine engine({.memory_megabytes = 4});
    for (int seed = 0; seed < soaked(8); ++seed) {
        play_carelessly(seed, [&](const Position& position, const reference::Game& game, const Turn&) {
            const Candidate best = engine.analyze(position, {.playouts = 20}).candidates.front();
            const std::vector<MoveReason> merits = merits_of(position, best);
            for (const MoveReason& merit : merits) {
                expect_true(game, best, merit);
                ++counts[merit.motif];
            }
            const MoveReason nudge = nudge_towards(position, best.turn.move, merits.front());
            expect_true(game, best, nudge);
            EXPECT_FALSE(nudge.building);
            ++counts[nudge.motif];
        });
    }
    if (!has_whole_samples) return;
    for (auto motif = static_cast<int>(Motif::captures); motif <= static_cast<int>(Motif::find_site); ++motif)
        EXPECT_GT(counts[static_cast<Motif>(motif)], 0) << code_of(static_cast<Motif>(motif));
}

Comparison explained(const Position& position, std::string_view written) {
    const Turn turn = parse_turn(position, written);
    Position left = position;
    left.play(turn);
    Engine engine;
    const Analysis before = engine.analyze(position, {.playouts = 300});
    return explain(position, turn, before, engine.analyze(left, {.playouts = 300})).value();
}

TEST(Reasons, APieceLeftStandingIsACaptureMissed) {
    const Position position = after_moves("g2,g3,f4,g4,h4,g5 e9 a1,b1,a2,b2 a3,b3,c3 j10,j9", "tabletop");
    const MoveReason reason = explained(position, "c1,c2/a1").reason;
    EXPECT_EQ(reason.motif, Motif::capture_missed);
    EXPECT_THAT(reason.captured, testing::Contains(position.piece_at(parse_square("a1")).value()));
}

TEST(Reasons, OnlyAnErrorWithBothAnalysesIsExplained) {
    const Position position = opening();
    const Analysis before = Engine().analyze(position, {.playouts = 50, .lines = 40});
    const Turn best = before.candidates.front().turn;
    Position left = position;
    left.play(best);
    EXPECT_FALSE(explain(position, best, before, Engine().analyze(left, {.playouts = 50})));
    EXPECT_FALSE(explain(position, parse_turn(position, "a1"), before, {}));
}

}  // namespace
}  // namespace cathedral::test
