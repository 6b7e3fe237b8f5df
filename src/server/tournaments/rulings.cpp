#include "server/tournaments/rulings.hpp"

#include <algorithm>

#include "server/game/refused.hpp"
#include "server/tournaments/pairing.hpp"

namespace cathedral::server::tournaments {

namespace {

// Those who left before they were paired take no place, but are remembered.
constexpr std::size_t max_ever_entered = 4 * max_entrants;

void require_going_on(const Tournament& tournament) {
    if (tournament.has_ended()) throw Refused(Code::not_now, Problem("tournament-over", "the tournament has ended"));
}

void require_more_rounds(const Tournament& tournament) {
    require_going_on(tournament);
    const Plan& plan = tournament.plan;
    if (tournament.closing || (plan.system == System::swiss && tournament.round() >= plan.swiss_rounds))
        throw Refused(Code::not_now, Problem("last-round-begun", "the tournament's last round has begun"));
}

void require_place(const Tournament& tournament, std::optional<Number> entrant) {
    if (entrant && tournament.places()[*entrant]) return;
    if (tournament.progress().entrants >= max_entrants || (!entrant && tournament.players.size() >= max_ever_entered))
        throw Refused(Code::limit,
                      Problem("tournament-full", "a tournament may have {max} entrants", {{"max", max_entrants}}));
}

}  // namespace

void require_organiser(const Tournament& tournament, PlayerKey asker) {
    if (asker != tournament.plan.organiser.key)
        throw Refused(Code::forbidden, Problem("not-organiser", "only the tournament's organiser may do that"));
}

void join(Tournament& tournament, PlayerKey asker, const PlayerCard& player) {
    if (asker != player.key) require_organiser(tournament, asker);
    const std::optional<Number> entrant = tournament.entrant_of(player.key);
    const Attendance before = entrant ? tournament.table.entrants[*entrant].attendance : Attendance::withdrawn;
    if (before == Attendance::present) return;
    if (before == Attendance::removed && asker != tournament.plan.organiser.key)
        throw Refused(Code::forbidden,
                      Problem("removed-from-tournament", "the organiser has withdrawn you, and can let you back in"));
    if (before == Attendance::withdrawn && asker != player.key && !player.bot)
        throw Refused(Code::forbidden, Problem("joins-in-person", "only a bot can be entered by the organiser"));
    require_more_rounds(tournament);
    require_place(tournament, entrant);

    if (!entrant) {
        tournament.players.push_back(player);
        tournament.table.entrants.push_back({player.rating});
    }
    Entrant& entered = tournament.table.entrants[entrant.value_or(tournament.players.size() - 1)];
    entered.attendance = Attendance::present;
    entered.joined_in_round = tournament.round();
}

void withdraw(Tournament& tournament, PlayerKey asker, const std::string& player_id) {
    const auto player = std::find_if(tournament.players.begin(), tournament.players.end(),
                                     [&](const PlayerCard& one) { return one.id == player_id; });
    if (player == tournament.players.end())
        throw Refused(Code::not_found, Problem("not-an-entrant", "that player is not in the tournament"));
    if (asker != player->key) require_organiser(tournament, asker);
    Attendance& attendance = tournament.table.entrants[player - tournament.players.begin()].attendance;
    if (attendance != Attendance::present) return;
    require_going_on(tournament);
    attendance = asker == player->key ? Attendance::withdrawn : Attendance::removed;
}

void expel(Tournament& tournament, PlayerKey player) {
    if (tournament.has_ended()) return;
    if (const auto entrant = tournament.entrant_of(player))
        tournament.table.entrants[*entrant].attendance = Attendance::withdrawn;
    // Nobody else could start it.
    if (tournament.phase == Phase::open && tournament.plan.organiser.key == player) close(tournament);
}

void correct(Tournament& tournament, int round, int board, std::optional<Outcome> outcome) {
    const Pairings& pairings = pairings_in(tournament, round);
    if (board < 1 || board > std::ssize(pairings) || !pairings[board - 1].light)
        throw Refused(Code::not_found, Problem("no-such-board", "that round has no game on that board"));
    Pairing& pairing = tournament.table.rounds[round - 1][board - 1];
    if (!pairing.played) throw Refused(Code::not_now, Problem("match-not-over", "the match is not over"));
    pairing.correction = outcome == pairing.played ? std::nullopt : outcome;
}

void begin_round(Tournament& tournament, int round) {
    if (round <= tournament.round()) return;
    require_more_rounds(tournament);
    if (round > tournament.round() + 1 || (tournament.round() > 0 && !tournament.is_between_rounds()))
        throw Refused(Code::not_now, Problem("round-in-play", "the round before that has not ended"));
    Pairings pairings = next_pairings(tournament.table, tournament.plan.swiss_rounds);
    if (pairings.empty())
        throw Refused(Code::not_now, Problem("too-few-entrants", "a round needs two entrants who have not met"));
    tournament.table.rounds.push_back(std::move(pairings));
    tournament.phase = Phase::playing;
}

void close(Tournament& tournament) {
    if (tournament.phase == Phase::open)
        tournament.phase = Phase::cancelled;
    else if (tournament.is_between_rounds())
        tournament.phase = Phase::over;
    tournament.closing = tournament.phase == Phase::playing;
}

const Pairings& pairings_in(const Tournament& tournament, int round) {
    if (round < 1 || round > tournament.round())
        throw Refused(Code::not_found, Problem("round-not-held", "the tournament has had no such round"));
    return tournament.table.rounds[round - 1];
}

}  // namespace cathedral::server::tournaments
