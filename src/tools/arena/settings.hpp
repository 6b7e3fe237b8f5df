// What a series of matches between two bots is played under.
#pragma once

#include <array>
#include <cstdint>
#include <optional>
#include <string>

#include "base/seconds.hpp"
#include "rules/options.hpp"

namespace cathedral::arena {

// The two bots, which swap colours from match to match. Results are given from A's point of view.
enum Side : std::uint8_t { side_a, side_b };

inline constexpr std::array<Side, 2> both_sides{side_a, side_b};

constexpr Side other(Side side) { return side == side_a ? side_b : side_a; }

inline std::string label_of(Side side) { return side == side_a ? "A" : "B"; }

// For each round, in whole seconds as GTP has them.
struct TimeControl {
    int main_time = 0;
    int byoyomi = 0;  // for each move once the main time is spent

    constexpr bool is_set() const { return main_time > 0 || byoyomi > 0; }
};

// A sequential test of "A is elo0 stronger" against "A is elo1 stronger".
struct Sprt {
    double elo0 = 0;
    double elo1 = 0;
    double error_rate = 0.05;  // of either kind
};

struct SeriesSettings {
    std::array<std::string, 2> commands;  // for /bin/sh; `{seed}` stands for a number that changes with each match
    Rules rules;
    std::uint64_t seed = 1;
    int opening_moves = 1;
    TimeControl clock;

    // These may change when a series is resumed.
    int matches = 100;
    int jobs = 1;
    Seconds timeout{60};  // for any answer that no clock limits
    std::optional<Sprt> sprt;
};

}  // namespace cathedral::arena
