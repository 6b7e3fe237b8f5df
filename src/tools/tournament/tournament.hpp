// Who plays whom, and what has come of it so far.
#pragma once

#include <array>
#include <optional>
#include <set>
#include <string>
#include <vector>

#include "tools/arena/result.hpp"
#include "tools/tournament/entrants.hpp"

namespace cathedral::tournament {

// Indices of entrants, by side.
using Pair = std::array<std::size_t, 2>;

struct Plan {
    std::vector<Entrant> entrants;
    std::set<std::string> gauntlet;  // if there are any, only pairs with one of these play
    arena::SeriesSettings settings;  // for each pair

    // Anchors don't meet, since their ratings are known. The sides depend only on the two names.
    std::vector<Pair> pairs() const;

    arena::SeriesSettings series(const Pair& pair) const;
};

struct Fixture {
    Pair pair;
    int number = 1;  // within the pair's series
};

struct Game {
    Pair pair;
    arena::MatchResult result;
    std::string file;  // within the tournament's folder, if there is one
};

struct Tournament {
    Plan plan;
    std::vector<Game> games;
    std::vector<std::optional<std::string>> faults;  // by entrant: why it failed its trial start
    std::size_t resumed = 0;                         // how many of the games an earlier run played
    std::optional<std::string> bot_change;           // what ended it early

    std::vector<Fixture> unplayed() const;

    // Those of the unplayed whose bots both can play. The others are walkovers.
    std::vector<Fixture> playable() const;
};

}  // namespace cathedral::tournament
