#include "tools/tournament/standings.hpp"

#include <algorithm>
#include <cmath>
#include <utility>

#include "engine/levels.hpp"
#include "tools/tournament/ratings.hpp"

namespace cathedral::tournament {

namespace {

void enter(Crosstable& table, const Pair& pair, int outcome) {
    table[pair[0]][pair[1]].add(outcome);
    table[pair[1]][pair[0]].add(-outcome);
}

arena::Tally total_of(const std::vector<arena::Tally>& row) {
    arena::Tally total;
    for (const arena::Tally& tally : row)
        total = {total.wins + tally.wins, total.draws + tally.draws, total.losses + tally.losses};
    return total;
}

// A walkover says nothing of the winner, so it rates only a loser that has played no match.
std::vector<arena::Estimate> rate(const Tournament& tournament, const Crosstable& played, const Crosstable& all) {
    std::vector<std::optional<double>> known(played.size());
    for (std::size_t bot = 0; bot < known.size(); ++bot)
        if (const auto level = tournament.plan.entrants[bot].level) known[bot] = level_rating(*level);
    std::vector<arena::Estimate> ratings = fit_ratings(played, known);
    for (std::size_t bot = 0; bot < known.size(); ++bot)
        if (!tournament.faults[bot] || total_of(played[bot]).count() > 0) known[bot] = ratings[bot].value;
    const std::vector<arena::Estimate> with_walkovers = fit_ratings(all, known);
    for (std::size_t bot = 0; bot < known.size(); ++bot)
        if (!known[bot]) ratings[bot] = with_walkovers[bot];
    return ratings;
}

}  // namespace

std::vector<Standing> standings_of(const Tournament& tournament) {
    const std::size_t size = tournament.plan.entrants.size();
    std::vector<Standing> standings(size);
    Crosstable played(size, std::vector<arena::Tally>(size));
    for (const auto& [pair, result, file] : tournament.games) {
        enter(played, pair, result.outcome());
        for (const arena::Side side : arena::both_sides) standings[pair[side]].time.add(result.time[side]);
        if (result.result.ending == Ending::forfeit) ++standings[pair[result.loser()]].forfeits;
    }
    Crosstable all = played;
    for (const auto& [pair, number] : tournament.unplayed()) {
        const bool a_can_play = !tournament.faults[pair[0]];
        if (a_can_play == !tournament.faults[pair[1]]) continue;
        enter(all, pair, a_can_play ? 1 : -1);
        ++standings[pair[a_can_play ? 1 : 0]].forfeits;
    }
    const std::vector<arena::Estimate> ratings = rate(tournament, played, all);
    for (std::size_t bot = 0; bot < size; ++bot) {
        standings[bot].entrant = bot;
        standings[bot].elo = ratings[bot];
        standings[bot].against = all[bot];
        standings[bot].tally = total_of(all[bot]);
    }
    const auto merit = [&](const Standing& standing) {
        return std::pair(total_of(played[standing.entrant]).count() > 0, std::lround(100 * standing.elo.value));
    };
    std::stable_sort(standings.begin(), standings.end(),
                     [&](const Standing& one, const Standing& other) { return merit(one) > merit(other); });
    for (std::size_t place = 1; place < size; ++place) {
        const Standing& above = standings[place - 1];
        standings[place].rank = merit(above) == merit(standings[place]) ? above.rank : static_cast<int>(place) + 1;
    }
    return standings;
}

}  // namespace cathedral::tournament
