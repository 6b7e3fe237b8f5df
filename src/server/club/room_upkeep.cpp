// What the RoomManager does as time passes.
#include <algorithm>

#include "server/club/room_manager.hpp"
#include "server/club/service.hpp"
#include "server/game/secrets.hpp"
#include "server/monitoring/log.hpp"
#include "server/storage/game_lists.hpp"
#include "server/storage/game_rows.hpp"

namespace cathedral::server {

namespace {

constexpr int max_expiries_a_second = 200;
constexpr int max_deadlines_a_second = 100;

// What a crash may give to the mover in a correspondence game.
constexpr std::chrono::minutes max_unstored_uptime(1);

void ignore_outcome(const Refused* /*failure*/) {}

}  // namespace

void RoomManager::tick() {
    const Moment now = moment();
    if (journal_.uptime().take_outage()) announce_clocks();
    bool any_on_the_clock = false;
    for (auto entry = rooms_.begin(); entry != rooms_.end();) {
        Room& room = entry->second;
        room.announce_watchers();
        // The database keeps the deadline of a correspondence game, which so needs no place in memory.
        const bool is_live = room.game.terms().clock.has_value();
        const bool on_the_clock = is_live && room.game.is_on_the_clock();
        any_on_the_clock = any_on_the_clock || on_the_clock;
        if (!room.busy && !now.paused) enforce_deadlines(room, now.now);
        const bool needed = room.busy || room.is_followed() || on_the_clock || (is_live && room.game.awaits_start()) ||
                            challenges_.contains(room.game);
        entry = needed ? std::next(entry) : rooms_.erase(entry);
    }
    metrics_.games_in_memory = rooms_.size();

    if (Uptime::Clock::now() < next_second_) return;
    next_second_ = Uptime::Clock::now() + std::chrono::seconds(1);
    if (any_on_the_clock || now.paused) journal_.write_heartbeat();
    if (!now.paused) each_second(now.now);
}

void RoomManager::each_second(Millis now) try {
    const std::int64_t cutoff = unix_now() - settings_.expire_seconds;
    for (const std::string& id : unplayed_games_untouched_since(journal_.sql(), cutoff, max_expiries_a_second))
        expire(id);
    end_overdue_correspondence(now);
    if (journal_.unstored_uptime() >= max_unstored_uptime && has_correspondence()) journal_.write_heartbeat();
} catch (const Refused& failure) {
    journal_.note_storage(&failure);
}

void RoomManager::stop() {
    if (has_correspondence() || std::any_of(rooms_.begin(), rooms_.end(),
                                            [](const auto& entry) { return entry.second.game.is_on_the_clock(); }))
        journal_.write({}, ignore_outcome);
}

void RoomManager::enforce_deadlines(Room& room, Millis now) {
    const std::chrono::seconds min_wait(settings_.start_seconds);
    if (room.game.clocks() && room.game.clocks()->has_run_out(now))
        change(
            room, [](Referee& referee) { referee.check_time(); }, ignore_outcome);
    else if (room.game.is_start_overdue(now, min_wait))
        change(
            room, [min_wait, come = room.have_come()](Referee& referee) { referee.check_start(min_wait, come); },
            ignore_outcome);
    else
        withdraw_abandoned_offer(room);
}

void RoomManager::end_overdue_correspondence(Millis now) {
    for (const std::string& id : games_due_by(journal_.sql(), now, max_deadlines_a_second)) {
        try {
            if (Room* room = find(id); room != nullptr && !room->busy) enforce_deadlines(*room, now);
        } catch (const Refused& refused) {
            if (!is_damaged_game(refused)) throw;
            // Or it would come up every second, ahead of the others.
            const auto forget = [id](Sql& sql) { sql.run("UPDATE games SET deadline_ms = NULL WHERE id = ?", id); };
            journal_.write({.work = {forget}}, ignore_outcome);
        }
    }
}

bool RoomManager::has_correspondence() try {
    return !games_due_by(journal_.sql(), Millis::max(), 1).empty();
} catch (const Refused&) {
    return false;
}

void RoomManager::withdraw_abandoned_offer(Room& room) {
    if (!room.has_abandoned_offer()) return;
    const auto withdraw = [&room](Referee& referee) {
        if (room.has_abandoned_offer())
            referee.answer(room.game.offer()->by().value(), room.game.offer()->number, false);
    };
    room.waiting.push_back({withdraw, ignore_outcome});
    run_pending_edits(room);
}

void RoomManager::announce_clocks() {
    for (const auto& [id, room] : rooms_)
        if (room.game.is_on_the_clock()) room.broadcast(message::clocks(room.game, moment()));
}

// The game can be read until it is deleted. A damaged one has an empty room meanwhile, which marks it as busy.
void RoomManager::expire(const std::string& id) {
    Room* const loaded = find_undamaged(id);
    Room& room = loaded != nullptr ? *loaded : insert(Game(id, {}));
    if (room.busy) return;
    room.busy = true;
    journal_.write({.deleted_game = id}, [this, &room](const Refused* failure) {
        room.busy = false;
        const Refused gone(Code::no_game, Problem("game-expired", "the game was never played, and has expired"));
        if (failure == nullptr) {
            log_event("expired", {{"game", log_tag_of(room.game.id())}});
            room.broadcast(message::expired(room.game));
            room.remove_everyone();
            challenges_.remove(room.game);
            for (Service* service : services_) service->on_game_expired(room.game);
            room.game = Game(room.game.id(), {});
        }
        for (const Room::PendingEdit& pending : std::exchange(room.waiting, {}))
            pending.done(failure == nullptr ? &gone : failure);
    });
}

}  // namespace cathedral::server
