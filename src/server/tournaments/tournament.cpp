#include "server/tournaments/tournament.hpp"

#include <algorithm>

#include "server/tournaments/pairing.hpp"

namespace cathedral::server::tournaments {

Terms Plan::terms_of_games() const {
    return {.rules = rules, .clock = clock, .rated = rated, .is_public = listed, .tournament = id, .no_show = no_show};
}

const Pairings& Tournament::pairings() const {
    static const Pairings none;
    return table.rounds.empty() ? none : table.rounds.back();
}

bool Tournament::is_between_rounds() const {
    const auto has_result = [](const Pairing& pairing) { return pairing.outcome().has_value(); };
    return phase == Phase::playing && std::all_of(pairings().begin(), pairings().end(), has_result);
}

int Tournament::rounds_to_come() const { return has_ended() || closing ? 0 : rounds_left(table, plan.swiss_rounds); }

Progress Tournament::progress() const {
    const std::vector<bool> has_place = places();
    return {phase, round(), round() + rounds_to_come(),
            static_cast<int>(std::count(has_place.begin(), has_place.end(), true))};
}

std::optional<Number> Tournament::entrant_of(PlayerKey player) const {
    for (Number entrant = 0; entrant < players.size(); ++entrant)
        if (players[entrant].key == player) return entrant;
    return std::nullopt;
}

std::vector<bool> Tournament::places() const {
    std::vector<bool> has_place;
    has_place.reserve(table.entrants.size());
    for (const Entrant& entrant : table.entrants) has_place.push_back(entrant.attendance == Attendance::present);
    for (const Pairings& earlier : table.rounds) {
        for (const Pairing& pairing : earlier) {
            has_place[pairing.dark] = true;
            if (pairing.light) has_place[*pairing.light] = true;
        }
    }
    return has_place;
}

// Those without a place have no points, so leaving them out changes no rank.
std::vector<Standing> Tournament::standings() const {
    std::vector<Standing> all = standings_of(table);
    std::erase_if(all, [has_place = places()](const Standing& standing) { return !has_place[standing.entrant]; });
    if (round() == 0)
        std::sort(all.begin(), all.end(),
                  [](const auto& one, const auto& other) { return one.entrant < other.entrant; });
    return all;
}

void Tournament::note_result(int round, std::size_t board, Ending ending, std::optional<Colour> winner) {
    Pairing& pairing = table.rounds.at(round - 1).at(board);
    const Outcome without_winner = ending == Ending::cancelled ? Outcome::none : Outcome::draw;
    pairing.played = !winner ? without_winner : winner == dark ? Outcome::dark : Outcome::light;
    pairing.forfeit = ending == Ending::forfeit || ending == Ending::cancelled;
    if (!pairing.forfeit) return;
    for (const Colour colour : both_colours) {
        Entrant& entrant = table.entrants.at(colour == dark ? pairing.dark : pairing.light.value());
        if (colour != winner && entrant.attendance == Attendance::present && entrant.joined_in_round < round)
            entrant.attendance = Attendance::withdrawn;
    }
}

}  // namespace cathedral::server::tournaments
