#include "tools/tournament/tournament.hpp"

#include <utility>

#include "base/random.hpp"

namespace cathedral::tournament {

std::vector<Pair> Plan::pairs() const {
    std::vector<Pair> pairs;
    // Neighbours first, so that everyone has played when a run is cut short.
    for (std::size_t distance = 1; distance < entrants.size(); ++distance) {
        for (std::size_t index = 0; index + distance < entrants.size(); ++index) {
            const Entrant& one = entrants[index];
            const Entrant& other = entrants[index + distance];
            if (one.level && other.level) continue;
            if (!gauntlet.empty() && !gauntlet.contains(one.name) && !gauntlet.contains(other.name)) continue;
            // A is Dark once more than B in an odd number of matches, so that is left to chance.
            const bool one_is_a = checksum(one.name + "\n" + other.name) < checksum(other.name + "\n" + one.name);
            pairs.push_back(one_is_a ? Pair{index, index + distance} : Pair{index + distance, index});
        }
    }
    return pairs;
}

arena::SeriesSettings Plan::series(const Pair& pair) const {
    arena::SeriesSettings series = settings;
    for (const arena::Side side : arena::both_sides) {
        series.commands[side] = entrants[pair[side]].command;
        series.names[side] = entrants[pair[side]].name;
    }
    return series;
}

std::vector<Fixture> Tournament::unplayed() const {
    std::set<std::pair<Pair, int>> played;
    for (const Game& game : games) played.emplace(game.pair, game.result.number);
    std::vector<Fixture> fixtures;
    for (const Pair& pair : plan.pairs())
        for (int number = 1; number <= plan.settings.matches; ++number)
            if (!played.contains({pair, number})) fixtures.push_back({pair, number});
    return fixtures;
}

std::vector<Fixture> Tournament::playable() const {
    std::vector<Fixture> fixtures = unplayed();
    std::erase_if(fixtures, [&](const Fixture& fixture) { return faults[fixture.pair[0]] || faults[fixture.pair[1]]; });
    return fixtures;
}

}  // namespace cathedral::tournament
