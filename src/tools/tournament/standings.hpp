// A tournament's results, added up for each bot and ranked.
#pragma once

#include "tools/arena/statistics.hpp"
#include "tools/tournament/tournament.hpp"

namespace cathedral::tournament {

struct Standing {
    std::size_t entrant = 0;
    int rank = 1;  // shared by equal ratings
    arena::Estimate elo;
    arena::Tally tally;                 // with walkovers
    std::vector<arena::Tally> against;  // the same, by entrant
    int forfeits = 0;                   // with walkovers given
    arena::TimeUsed time;
};

// By rating, best first, but with the bots that have no result of their own last.
std::vector<Standing> standings_of(const Tournament& tournament);

}  // namespace cathedral::tournament
