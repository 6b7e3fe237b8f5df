// How a tournament is read, changed and stored. hall_upkeep.cpp has what happens as its games and its breaks go by.
#include "server/services/tournaments/hall.hpp"

#include "server/game/secrets.hpp"
#include "server/monitoring/log.hpp"
#include "server/storage/game_rows.hpp"
#include "server/storage/player_cards.hpp"
#include "server/storage/tournament_rows.hpp"
#include "server/tournaments/rulings.hpp"

namespace cathedral::server {

namespace {

using tournaments::Tournament;

// It gives the latest round's pairings their games' ids.
std::vector<NewGame> games_for_round(Tournament& tournament) {
    std::vector<NewGame> games;
    for (tournaments::Pairing& pairing : tournament.table.rounds.back()) {
        if (!pairing.light) continue;
        pairing.game = random_id();
        games.push_back({pairing.game,
                         tournament.plan.terms_of_games(),
                         {tournament.players[pairing.dark], tournament.players[*pairing.light]}});
    }
    return games;
}

}  // namespace

Hall::Stored Hall::read(Sql& sql, const std::string& id) {
    Stored stored{load_tournament(sql, id)};
    for (const tournaments::Pairing& pairing : stored.tournament.pairings()) {
        try {
            if (const auto game = pairing.played ? load_game(sql, pairing.game) : std::nullopt)
                stored.final_boards[pairing.game] = board_of(*game, {});
        } catch (const Refused&) {
            continue;  // A damaged game has no board, but its result still counts.
        }
    }
    return stored;
}

void Hall::take(Stored stored) {
    tournament_ = std::move(stored.tournament);
    final_boards_ = std::move(stored.final_boards);
    is_read_ = true;
    plan_break();
}

void Hall::read_now() { take(read(club_.sql(), id_)); }

void Hall::change(Edit edit, Completion done) {
    waiting_.push_back({std::move(edit), std::move(done)});
    run_pending_edits();
}

void Hall::refresh(Tournament& draft, std::optional<PlayerKey> only) const {
    const auto renew = [&](PlayerCard& player) {
        if (only && only != player.key) return;
        const std::optional<PlayerCard> found = find_player(club_.sql(), player.id);
        if (!found) tournaments::expel(draft, player.key);
        player = found ? *found : card_even_if_deleted(club_.sql(), player.key);
    };
    if (draft.exists()) renew(draft.plan.organiser);
    for (PlayerCard& player : draft.players) renew(player);
}

void Hall::run_pending_edits() {
    while (!busy_ && !waiting_.empty()) {
        if (!is_read_) return begin_reading();
        const PendingEdit pending = std::move(waiting_.front());
        waiting_.pop_front();
        try {
            refuse_on_failure([&] { begin(pending); });
        } catch (const Refused& refused) {
            pending.done(&refused);
        }
    }
}

// It is not in play, so nothing can change it meanwhile.
void Hall::begin_reading() {
    busy_ = true;
    const auto stored = std::make_shared<Stored>();
    club_.read([stored, id = id_](Sql& sql) { *stored = read(sql, id); },
               [this, stored](const Refused* failure) {
                   busy_ = false;
                   if (failure == nullptr)
                       take(std::move(*stored));
                   else
                       for (const PendingEdit& pending : std::exchange(waiting_, {})) pending.done(failure);
                   run_pending_edits();
               });
}

void Hall::begin(const PendingEdit& pending) {
    Tournament draft = tournament_;
    pending.edit(draft);
    const auto games = draft.round() > tournament_.round() ? games_for_round(draft) : std::vector<NewGame>();
    Work update = tournament_update(tournament_, draft);
    if (!update) {
        tournament_ = std::move(draft);  // A name or a rating may be newer.
        return pending.done(nullptr);
    }
    busy_ = true;
    draft_ = std::move(draft);
    club_.rooms.start_games(games, std::move(update), [this, done = pending.done](const Refused* failure) {
        if (failure == nullptr) adopt(std::move(*draft_));
        draft_.reset();
        busy_ = false;
        done(failure);
        run_pending_edits();
    });
}

void Hall::adopt(Tournament changed) {
    const bool is_new_round = changed.round() != tournament_.round();
    // Its name and its id stay out of the log.
    if (is_new_round || changed.phase != tournament_.phase || !tournament_.exists())
        log_event("tournament", {{"tournament", log_tag_of(id_)},
                                 {"status", std::string(name_of(changed.phase))},
                                 {"round", std::to_string(changed.round())}});
    tournament_ = std::move(changed);
    resend_state();
    plan_break();
    if (!is_new_round) return;
    final_boards_.clear();
    unsent_boards_.clear();
    resend_boards();
}

}  // namespace cathedral::server
