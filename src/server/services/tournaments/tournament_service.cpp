// Which tournaments are in memory. tournament_requests.cpp and tournament_downloads.cpp answer for them.
#include "server/services/tournaments/tournament_service.hpp"

#include "server/game/secrets.hpp"
#include "server/monitoring/log.hpp"
#include "server/storage/tournament_lists.hpp"

namespace cathedral::server {

TournamentService::TournamentService(Club& club) : club_(club) {
    for (const std::string& id : refuse_on_failure([&] { return tournaments_in_play(club.sql()); })) {
        try {
            hall_of(id).read_now();
        } catch (const Refused& damage) {
            log_event("damaged", {{"tournament", log_tag_of(id)}, {"cause", damage.what()}});
        }
    }
}

void TournamentService::follow(Hall& hall, Client& client) {
    if (!club_.connections.contains(client)) return;
    leave(client);
    hall.followers.insert(&client);
    followed_[&client] = &hall;
}

void TournamentService::leave(Client& client) {
    if (const auto followed = followed_.extract(&client)) followed.mapped()->followers.erase(&client);
}

void TournamentService::tick() {
    const Moment moment = club_.moment();
    const bool have_clocks_changed = moment.paused != last_tick_.paused || moment.grace > last_tick_.grace;
    last_tick_ = moment;
    for (auto entry = halls_.begin(); entry != halls_.end();) {
        Hall& hall = entry->second;
        if (have_clocks_changed) {
            hall.resend_state();
            hall.resend_boards();
        }
        hall.tick(moment);
        entry = hall.is_needed() ? std::next(entry) : halls_.erase(entry);
    }
}

void TournamentService::on_game_changed(const Game& game, std::size_t /*first_new_event*/) {
    if (!game.terms().tournament) return;
    if (const auto found = halls_.find(*game.terms().tournament); found != halls_.end())
        found->second.on_game_changed(game);
}

// If this fails, nothing is lost: every entrant is looked up again before each round.
void TournamentService::on_player_changed(PlayerKey player) try {
    for (const std::string& id : unfinished_tournaments_of(club_.sql(), player)) hall_of(id);
    for (auto& entry : halls_) {
        Hall& hall = entry.second;
        const auto edit = [&hall, player](tournaments::Tournament& draft) {
            hall.refresh(draft, player);
            if (draft.entrant_of(player) || draft.plan.organiser.key == player) hall.resend_state();
        };
        hall.change(edit, [](const Refused* /*failure*/) {});
    }
} catch (const SQLite::Exception& error) {
    log_event("database-failing", {{"cause", error.what()}});
}

}  // namespace cathedral::server
