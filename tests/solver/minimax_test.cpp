// The solver against plain minimax, on the ends of seeded rounds under random rules.
#include "solver/minimax.hpp"

#include <gtest/gtest.h>

#include <map>
#include <set>
#include <string>

#include "notation/position_string.hpp"
#include "rules/outcome.hpp"
#include "rules/random_move.hpp"
#include "solver/solver.hpp"
#include "support/random_rounds.hpp"

namespace cathedral {
namespace {

using test::Minimax;

constexpr std::size_t largest_tree = 1200;

bool has_one_building_territory(const Position& position) {
    for (const Colour colour : both_colours) {
        const Bitboard own = position.buildings(colour) | position.territory(colour);
        for (Bitboard rest = position.territory(colour); rest != 0; rest &= rest - 1)
            if (count(flood(lowest_bit(rest), own) & position.anchors()) == 1) return true;
    }
    return false;
}

// What a sample must hold for the comparison to mean something.
void note_features(const Position& position, Minimax& minimax, std::map<std::string, int>& seen) {
    std::set<std::string> features{position.rules().judges_areas_alone() ? "areas judged alone" : "areas compared"};
    if (has_one_building_territory(position)) features.insert("one-building territory");
    const int value = minimax.value(position);
    for (const Turn& turn : test::legal_turns(position)) {
        const Outcome outcome = outcome_of(position, turn);
        const bool best = minimax.value(position, turn) == value;
        const bool at_home = (turn.move.squares() & position.territory(position.mover())) != 0;
        if (!outcome.captured.empty()) features.insert("a capture");
        if (outcome.skipped) features.insert("a player with no move");
        if (turn.spared != 0) features.insert("a piece that may be left");
        if (at_home && !best) features.insert("a move at home that loses points");
    }
    for (const std::string& feature : features) ++seen[feature];
}

void expect_agreement(const Position& position, Minimax& minimax, Solver& solver, Random& random) {
    SCOPED_TRACE(to_string(position.rules()) + " " + to_position_string(position));
    const int value = minimax.value(position);
    const int target = value + random.below(4) - 1;
    EXPECT_EQ(solver.at_least(position, target), value >= target);
    EXPECT_EQ(solver.value(position), value);
    const Solution solution = solver.solve(position, {}, random.below(21) - 10);
    EXPECT_EQ(std::pair(solution.margin.lower, solution.margin.upper), std::pair(value, value));
    EXPECT_EQ(minimax.value(position, solution.best.value_or(Turn())), value);
    const std::vector<TurnValue> values = solver.turn_values(position);
    EXPECT_EQ(values.size(), test::legal_turns(position).size());
    for (const TurnValue& each : values) {
        const int expected = minimax.value(position, each.turn);
        EXPECT_EQ(std::pair(each.margin.lower, each.margin.upper), std::pair(expected, expected));
    }
}

// Few random rule sets have the options that the fast search needs.
Round seeded_round(bool for_fast_search, Random& random) {
    Rules rules = test::random_rules(random);
    if (for_fast_search) {
        rules.cathedral_role = CathedralRole::capturable;
        rules.own_inside = OwnInside::allowed;
        rules.largest_area = LargestArea::claimable;
        if (rules.city_wall == CityWall::encloses) {
            rules.first_claim = FirstClaim::none;
            if (rules.cathedral_start == CathedralStart::none) rules.cathedral_start = CathedralStart::placed;
        }
    }
    return test::random_round(Position(rules), random);
}

TEST(SolverAndMinimax, AgreeOnEveryMoveUnderRandomRules) {
    Solver solver(1 << 20);  // One small table serves every rule set, so that entries are reused and evicted.
    std::map<std::string, int> seen;
    int positions = 0;
    const int rounds = test::soaked(1500);
    for (int seed = 0; seed < rounds && !HasFailure(); ++seed) {
        Random random(seed);
        const Round round = seeded_round(seed % 2 == 0, random);
        Minimax minimax(largest_tree);
        for (std::size_t turn = round.turns().size(); turn-- > 0; ++positions) {
            const Position& position = round.position_before(turn);
            minimax.value(position);
            if (minimax.gave_up()) break;
            expect_agreement(position, minimax, solver, random);
            note_features(position, minimax, seen);
        }
    }
    EXPECT_GT(positions, 2 * rounds);
    for (const char* feature :
         {"areas judged alone", "areas compared", "one-building territory", "a capture", "a player with no move",
          "a piece that may be left", "a move at home that loses points"})
        EXPECT_GE(seen[feature], rounds / 200) << feature;
}

// Dark has a few squares left and has not built. Light has one tavern in hand, and owns the rest of the city.
cathedral::Setup cramped_start(Random& random) {
    cathedral::Setup setup{.to_move = dark};
    Bitboard vacant = all_squares;
    for (const Kind kind : building_kinds) {
        for (int copies = kind == Kind::tavern ? 1 : copies_of(kind); copies > 0; --copies) {
            const Placements places(light, kind_bit(kind), vacant);
            if (places.empty()) continue;
            setup.pieces.push_back({places[random.below(places.size())], light});
            vacant &= ~setup.pieces.back().move.squares();
        }
    }
    for (Bitboard rest = vacant; rest != 0;) {
        const Bitboard area = flood(lowest_bit(rest), rest);
        rest &= ~area;
        if (count(area | (vacant & ~rest & ~setup.territory[light])) > 7) setup.territory[light] |= area;
    }
    return setup;
}

TEST(SolverAndMinimax, AgreeBeforeAndDuringAHeadStart) {
    Solver solver(1 << 20);  // The same pieces come up under each head start, so the table must tell those apart.
    int changed_by_head_start = 0;
    int in_head_start = 0;
    for (int seed = 0; seed < test::soaked(60) && !HasFailure(); ++seed) {
        Random random(seed);
        const cathedral::Setup setup = cramped_start(random);
        Rules rules = parse_rules(seed % 2 == 0 ? "standard" : "tabletop");
        Bitboard ground = all_squares & ~setup.territory[light];
        for (const Piece& piece : setup.pieces) ground &= ~piece.move.squares();
        if (count(ground) < 3) continue;
        std::set<int> values;
        for (int buildings = 0; buildings <= max_head_start; ++buildings) {
            rules.head_start = {dark, buildings};
            Position position(rules, setup);
            Minimax minimax(20'000);
            const int value = minimax.value(position);
            if (minimax.gave_up()) break;
            values.insert(value);
            while (!position.has_built(dark)) {
                expect_agreement(position, minimax, solver, random);
                in_head_start += position.in_head_start() ? 1 : 0;
                position.play(random_move(position, random));
            }
        }
        changed_by_head_start += values.size() > 1 ? 1 : 0;
    }
    EXPECT_GT(changed_by_head_start, 3);
    EXPECT_GT(in_head_start, 10);
}

// Too rare for a random sample: every move costs the mover something that a pass would keep.
TEST(SolverAndMinimax, AgreeWhereThereIsNoGoodMove) {
    const std::vector<std::pair<const char*, const char*>> cases{
        {"standard",
         "v1.xqqMbbbxfx-xqqMMmxfff-cccMmmmxf1-cyct1zzxiZ-JyyWWssiiZ-JJyKWW1ISS-XTKKKWIIQQ-XA1KCCXYQQ-AAAKCTYYXX-"
         "XXA1CCYXXX.dark"},
        {"balanced",
         "v1.xqqMbbbxfx-xqqMMmxfff-cccMmmmxf1-cyc2zzxiZ-JyyWWssiiZ-JJyKWW1ISS-XTKKKWIIXX-XA1KCCXYXX-AAAKCTYYXX-"
         "XXA1CCYXXX.dark"},
        {"tabletop",
         "v1.XJZqqxxtyy-JJZqqxxyyT-MMMaxxww2-XMaaxwwTcc-CCCaaw2cx-CACYY1sscc-XAAAYY1ixt-XSAWWbmiix-XSWWIbmmxx-"
         "XXWIIbmxxx.dark"},
        {"standard,blocked=out",
         "v1.xxxa1Z1TXX-ccaa1ZiAXX-xcxaaiiAAA-ccwwf1SzA1-xwwfffSz1Y-xwxxfyyBYY-xxmbyyKBYX-xmmb2KBJJ-ssmbIKKK1J-"
         "xxt1IIK1T1.dark"},
    };
    for (const auto& [rules, text] : cases) {
        const Position position = parse_position(parse_rules(rules), text);
        cathedral::Setup passed = position.setup();
        passed.to_move = opponent(position.mover());
        Minimax minimax(100'000);
        EXPECT_GT(-minimax.value(Position(position.rules(), passed)), minimax.value(position)) << text;
        ASSERT_FALSE(minimax.gave_up());
        Solver solver;
        Random random(1);
        expect_agreement(position, minimax, solver, random);
    }
}

// Too large for minimax. A wrong shortcut would skip a move at the root that the loop here does try.
TEST(SolverAndMinimax, AValueIsThatOfTheBestTurnInLargerPositions) {
    Solver whole;
    Solver by_turn;
    int positions = 0;
    const int rounds = test::soaked(600);
    for (int seed = 0; seed < rounds && !HasFailure(); ++seed) {
        Random random(seed + 1'000'000);
        const Round round = seeded_round(true, random);
        for (std::size_t index = round.turns().size(); index-- > 0; ++positions) {
            const Position& position = round.position_before(index);
            const std::optional<int> value = whole.value(position, {.nodes = 500});
            if (!value) break;
            bool reached = false;
            for (const Turn& turn : test::legal_turns(position)) {
                Position next = position;
                next.play(turn);
                const auto gives = [&](int margin) {
                    if (next.mover() == position.mover()) return by_turn.at_least(next, margin) == true;
                    return by_turn.at_least(next, 1 - margin) == false;
                };
                EXPECT_FALSE(gives(*value + 1)) << to_string(position.rules()) << ' ' << to_position_string(position);
                reached = reached || gives(*value);
            }
            EXPECT_TRUE(reached) << to_string(position.rules()) << ' ' << to_position_string(position);
        }
    }
    EXPECT_GT(positions, 4 * rounds);
}

}  // namespace
}  // namespace cathedral
