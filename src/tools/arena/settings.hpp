// What a series of matches between two bots is played under.
#pragma once

#include <array>
#include <cstdint>
#include <optional>
#include <string>

#include "base/seconds.hpp"
#include "gtp/clock.hpp"
#include "rules/options.hpp"

namespace cathedral::arena {

// The two bots, which swap colours from match to match. Results are given from A's point of view.
enum Side : std::uint8_t { side_a, side_b };

inline constexpr std::array<Side, 2> both_sides{side_a, side_b};

constexpr Side other(Side side) { return side == side_a ? side_b : side_a; }

inline std::string label_of(Side side) { return side == side_a ? "A" : "B"; }

// A sequential test of "A is elo0 stronger" against "A is elo1 stronger".
struct Sprt {
    double elo0 = 0;
    double elo1 = 0;
    double error_rate = 0.05;  // of either kind
};

struct SeriesSettings {
    std::array<std::string, 2> commands;  // for /bin/sh; `{seed}` stands for a number that changes with each match
    std::array<std::string, 2> names;     // in place of A and B, and of those that the bots give
    Rules rules;
    std::uint64_t seed = 1;
    int opening_moves = 1;
    int clock_seconds = 0;                  // for each round
    int byoyomi_seconds = 0;                // for each move once those are spent
    std::chrono::milliseconds increment{};  // or else added after each move

    // These may change when a series is resumed.
    int matches = 100;
    int jobs = 1;
    Seconds timeout{60};  // for any answer that no clock limits
    std::optional<Sprt> sprt;

    std::string label(Side side) const { return names[side].empty() ? label_of(side) : names[side]; }

    std::optional<gtp::TimeControl> time_control() const {
        if (clock_seconds == 0 && byoyomi_seconds == 0) return std::nullopt;
        return gtp::TimeControl{std::chrono::seconds(clock_seconds), std::chrono::seconds(byoyomi_seconds),
                                byoyomi_seconds > 0 ? 1 : 0, increment};
    }
};

}  // namespace cathedral::arena
