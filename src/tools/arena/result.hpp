// What is kept of one match between two bots.
#pragma once

#include <algorithm>
#include <array>
#include <optional>
#include <string>
#include <vector>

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

// A match that was lost before its end.
struct Concession {
    Side loser = side_a;
    bool resigned = false;  // and otherwise it forfeited
    std::string reason;
};

struct MatchResult {
    int number = 1;
    std::vector<RoundResult> rounds;  // those that were played to the end
    std::optional<Concession> concession;
    std::array<TimeUsed, 2> time;

    int margin() const {
        int sum = 0;
        for (const RoundResult& round : rounds) sum += round.margin();
        return sum;
    }

    // Positive when A won, negative when B did, and 0 for a draw.
    int outcome() const {
        if (concession) return concession->loser == side_a ? -1 : 1;
        return margin();
    }
};

}  // namespace cathedral::arena
