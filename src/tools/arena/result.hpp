// What is kept of one match between two bots.
#pragma once

#include <algorithm>
#include <array>
#include <string>
#include <vector>

#include "rules/result.hpp"
#include "tools/arena/settings.hpp"

namespace cathedral::arena {

// Wall time from `genmove` to its answer, in seconds.
struct TimeUsed {
    int moves = 0;
    double total = 0;
    double longest = 0;

    double mean() const { return moves > 0 ? total / moves : 0; }

    void add(const TimeUsed& more) {
        moves += more.moves;
        total += more.total;
        longest = std::max(longest, more.longest);
    }
};

struct RoundResult {
    Side first_mover = side_a;
    std::array<int, 2> points{};  // by side; fewer is better

    int margin() const { return points[side_b] - points[side_a]; }
};

struct MatchResult {
    int number = 1;
    std::vector<RoundResult> rounds;  // those that were played to the end
    std::array<TimeUsed, 2> time;
    Result result;
    std::string reason;  // for an early end, in words that follow the loser's name
    int bonus = 0;       // A's, less B's

    // A is Dark, and so starts the first round, in odd-numbered matches.
    Side side_of(Colour colour) const { return (colour == dark) == (number % 2 == 1) ? side_a : side_b; }

    Colour colour_of(Side side) const { return side_of(dark) == side ? dark : light; }

    Side loser() const { return side_of(result.loser().value()); }

    int margin() const {
        int sum = bonus;
        for (const RoundResult& round : rounds) sum += round.margin();
        return sum;
    }

    // Positive when A won, negative when B did, and 0 for a draw.
    int outcome() const {
        if (!result.winner) return 0;
        return loser() == side_a ? -1 : 1;
    }
};

}  // namespace cathedral::arena
