#include "server/tournaments/round_robin.hpp"

#include <algorithm>
#include <map>
#include <tuple>

#include "server/tournaments/history.hpp"

namespace cathedral::server::tournaments {

namespace {

// The pairs that have not met, by their round in Berger's table. An odd number of seats stand in a ring, and in round r
// those whose numbers add up to r meet. The one that is left over meets the seat outside the ring, if there is one.
std::map<Number, Pairings> berger_rounds(const Crosstable& table, const History& history) {
    std::vector<Number> seat_of(table.entrants.size());
    Number seats = 0;
    for (Number entrant = 0; entrant < table.entrants.size(); ++entrant)
        if (table.entrants[entrant].attendance == Attendance::present || history.was_ever_paired(entrant))
            seat_of[entrant] = seats++;
    const Number ring = seats % 2 == 0 ? seats - 1 : seats;

    std::map<Number, Pairings> rounds;
    for (const auto& [first, second] : history.unmet()) {
        const Number low = seat_of[first];
        const Number high = seat_of[second];
        const Number round = (low + (high == ring ? low : high)) % ring;
        const bool is_first_dark = (high == ring ? round : high - low) % 2 == 1;
        rounds[round].push_back(is_first_dark ? Pairing{first, second} : Pairing{second, first});
    }
    return rounds;
}

// As many games as there can be. Those with the most games left set the tournament's length, so they are the last to
// rest.
Pairings catch_up(const History& history) {
    std::vector<Number> first_to_rest = history.present();
    std::stable_sort(first_to_rest.begin(), first_to_rest.end(), [&](Number one, Number other) {
        return std::tuple(history.opponents_left(one), history.byes(one)) <
               std::tuple(history.opponents_left(other), history.byes(other));
    });
    Edges edges = history.unmet();
    std::stable_sort(edges.begin(), edges.end(), [&](const Edge& one, const Edge& other) {
        return history.colour_clash(one) < history.colour_clash(other);
    });
    Edges matching = largest_matching(edges);
    std::size_t playing = first_to_rest.size();
    for (auto entrant = first_to_rest.begin(); playing > 2 * matching.size(); ++entrant) {
        Edges others = without_vertex(edges, *entrant);
        Edges without = largest_matching(others);
        if (without.size() < matching.size()) continue;
        edges = std::move(others);
        matching = std::move(without);
        --playing;
    }
    Pairings pairings;
    for (const Edge& pair : matching) pairings.push_back(history.with_colours(pair));
    return pairings;
}

}  // namespace

Pairings pair_round_robin(const Crosstable& table) {
    const History history(table);
    const std::map<Number, Pairings> planned = berger_rounds(table, history);
    // After a late entry or a withdrawal, the table may no longer be the shortest way.
    const bool is_on_plan = static_cast<int>(planned.size()) == history.rounds_to_meet_all();
    Pairings pairings = is_on_plan ? planned.begin()->second : catch_up(history);
    for (const Number entrant : history.present()) {
        const auto plays = [entrant](const Pairing& pairing) {
            return pairing.dark == entrant || pairing.light == entrant;
        };
        if (std::none_of(pairings.begin(), pairings.end(), plays)) pairings.push_back({entrant});
    }
    return pairings;
}

}  // namespace cathedral::server::tournaments
