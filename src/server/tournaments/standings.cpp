#include "server/tournaments/standings.hpp"

#include <algorithm>
#include <tuple>

namespace cathedral::server::tournaments {

namespace {

// One entrant's side of a pairing that has a result.
struct Encounter {
    Number entrant;
    std::optional<Number> opponent;
    double points;
};

std::vector<Encounter> encounters_in(const Crosstable& table) {
    std::vector<Encounter> encounters;
    for (const Pairings& round : table.rounds) {
        for (const Pairing& pairing : round) {
            const std::optional<Outcome> outcome = pairing.outcome();
            const auto points = [&](Outcome win) {
                return outcome == win ? 1.0 : outcome == Outcome::draw ? 0.5 : 0.0;
            };
            // In a round robin everyone has as many games, so a bye is only a rest.
            if (!pairing.light && table.system == System::swiss) encounters.push_back({pairing.dark, {}, 1});
            if (!pairing.light || !outcome) continue;
            encounters.push_back({pairing.dark, pairing.light, points(Outcome::dark)});
            encounters.push_back({*pairing.light, pairing.dark, points(Outcome::light)});
        }
    }
    return encounters;
}

double share_of(TieBreak tie_break, const Encounter& encounter, const std::vector<Standing>& by_entrant) {
    // A bye counts as a win against someone with the same points.
    const double opponents_points = by_entrant[encounter.opponent.value_or(encounter.entrant)].points;
    if (tie_break == TieBreak::buchholz) return opponents_points;
    if (tie_break == TieBreak::sonneborn_berger) return encounter.points * opponents_points;
    return encounter.opponent && encounter.points == 1 ? 1 : 0;
}

}  // namespace

std::vector<TieBreak> tie_breaks_of(System system) {
    if (system == System::round_robin) return {TieBreak::sonneborn_berger, TieBreak::wins};
    return {TieBreak::buchholz, TieBreak::sonneborn_berger, TieBreak::wins};
}

std::vector<Standing> standings_of(const Crosstable& table) {
    const std::vector<TieBreak> tie_breaks = tie_breaks_of(table.system);
    std::vector<Standing> standings;
    standings.reserve(table.entrants.size());
    for (Number entrant = 0; entrant < table.entrants.size(); ++entrant)
        standings.push_back({.entrant = entrant, .tie_breaks = std::vector<double>(tie_breaks.size())});

    const std::vector<Encounter> encounters = encounters_in(table);
    for (const auto& [entrant, opponent, points] : encounters) {
        Standing& standing = standings[entrant];
        standing.points += points;
        if (opponent) ++(points == 1 ? standing.won : points == 0 ? standing.lost : standing.drawn);
    }
    for (const Encounter& encounter : encounters)
        for (std::size_t index = 0; index < tie_breaks.size(); ++index)
            standings[encounter.entrant].tie_breaks[index] += share_of(tie_breaks[index], encounter, standings);

    const auto merit = [](const Standing& standing) { return std::tie(standing.points, standing.tie_breaks); };
    std::stable_sort(standings.begin(), standings.end(), [&](const Standing& one, const Standing& other) {
        if (merit(one) != merit(other)) return merit(one) > merit(other);
        return table.entrants[one.entrant].rating > table.entrants[other.entrant].rating;
    });
    for (std::size_t place = 0; place < standings.size(); ++place) {
        const bool is_tied = place > 0 && merit(standings[place]) == merit(standings[place - 1]);
        standings[place].rank = is_tied ? standings[place - 1].rank : static_cast<int>(place) + 1;
    }
    return standings;
}

}  // namespace cathedral::server::tournaments
