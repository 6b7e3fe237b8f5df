#include "gtp/player.hpp"

#include <gtest/gtest.h>

#include "base/random.hpp"
#include "engine/levels.hpp"
#include "gtp/time_budget.hpp"
#include "notation/position_string.hpp"
#include "rules/random_move.hpp"
#include "solver/solver.hpp"

namespace cathedral::gtp {
namespace {

// About a millisecond's work.
constexpr std::uint64_t easy_nodes = 1000;

// Each has the lead under which only a best move wins, and a fresh solver proves that win at once.
std::vector<std::pair<Position, int>> narrow_wins(std::size_t wanted) {
    std::vector<std::pair<Position, int>> wins;
    for (Random random(1); wins.size() < wanted;) {
        for (Position position; !position.is_over(); position.play(random_move(position, random))) {
            if (count(position.open_ground()) > 40) continue;
            if (const auto margin = Solver(1 << 20).value(position, {easy_nodes})) {
                wins.emplace_back(position, 1 - *margin);
                break;
            }
        }
    }
    return wins;
}

Request with_a_tenth_left(const Position& position, int lead) {
    return {.movetime = time_budget(Clock({milliseconds(100)}), position), .lead = lead};
}

// One playout stands for a search that a slow machine leaves no time for.
TEST(EnginePlayer, KeepsEveryWinThatIsQuickToProveWithATenthOfASecondLeft) {
    const Request no_search{.playouts = 1};
    const Player player = engine_player({.memory_megabytes = 8}, no_search);
    Solver judge;
    for (const auto& [position, lead] : narrow_wins(200)) {
        const Turn turn = player.choose(position, with_a_tenth_left(position, lead)).value();
        EXPECT_EQ(judge.at_least_after(position, turn, 1 - lead), true) << to_position_string(position);
    }
}

TEST(EnginePlayer, DoesNotMakeALowLevelStrongerInAHurry) {
    const Player player = engine_player({.memory_megabytes = 8}, level_request(1));
    for (const auto& [position, lead] : narrow_wins(30)) {
        if (position.is_settled()) continue;
        EXPECT_EQ(player.choose(position, with_a_tenth_left(position, lead)), player.choose(position, {.lead = lead}));
    }
}

}  // namespace
}  // namespace cathedral::gtp
