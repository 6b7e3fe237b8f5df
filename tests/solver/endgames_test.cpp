#include <gtest/gtest.h>

#include "solver/solver.hpp"
#include "support/conformance.hpp"

namespace cathedral {
namespace {

TEST(Endgames, EveryMarginIsRightAndTheBestMoveKeepsIt) {
    for (const auto& endgame : test::read_cases("endgames.jsonl")) {
        SCOPED_TRACE(endgame.dump());
        Solver solver;
        const Position position = test::position_of(endgame);
        const int margin = endgame.at("margin");
        const Solution solution = solver.solve(position);
        EXPECT_EQ(solution.margin.lower, margin);
        EXPECT_EQ(solution.margin.upper, margin);
        ASSERT_TRUE(solution.best && position.is_legal(solution.best->move));
        Position next = position;
        next.play(*solution.best);
        EXPECT_EQ(solver.value(next), next.mover() == position.mover() ? margin : -margin);
    }
}

}  // namespace
}  // namespace cathedral
