#include "server/services/room_manager.hpp"

#include <algorithm>

#include "server/monitoring/log.hpp"

namespace cathedral::server {

namespace {

constexpr int max_expiries_a_second = 200;

bool is_on_the_clock(const Game& game) { return game.clocks() && game.clocks()->running(); }

bool is_listed(const Game& game) { return game.terms().listed && game.is_waiting(); }

// Names stay out of the log.
void log_game_event(const Game& game, const Event& event) {
    log_event(name_of(event.kind),
              {{"game", game.id()},
               {"number", std::to_string(event.number)},
               {event.kind == EventKind::end ? "winner" : "by", event.by ? std::string(name_of(*event.by)) : ""},
               {"detail", event.kind == EventKind::seated ? "" : event.text}});
}

}  // namespace

RoomManager::RoomManager(const std::filesystem::path& file, std::chrono::seconds expiry, Post post, Metrics& metrics)
    : metrics_(metrics), expiry_(expiry), writer_(file, std::move(post)), reader_(file), uptime_(reader_.uptime()) {
    for (const std::string& id : reader_.timed_or_listed_games()) {
        try {
            find(id);
        } catch (const Refused&) {
            continue;  // The other games go on.
        }
    }
}

Room* RoomManager::find(const std::string& id) {
    if (const auto found = rooms_.find(id); found != rooms_.end())
        return found->second.game.exists() ? &found->second : nullptr;
    try {
        std::optional<Game> game = reader_.load(id);
        return game ? &insert(std::move(*game)) : nullptr;
    } catch (const Refused& damage) {
        log_event("damaged", {{"game", id}, {"cause", damage.what()}});
        throw;
    }
}

Room& RoomManager::find_or_create(const std::string& id, const Terms& terms) {
    if (Room* room = find(id)) return *room;
    Room& room = insert(Game(id, terms));
    if (!room.busy) room.game = Game(id, terms);
    return room;
}

Room& RoomManager::insert(Game&& game) {
    const std::string id = game.id();
    Room& room = rooms_.try_emplace(id, std::move(game)).first->second;
    room.arrival = ++arrivals_;
    return room;
}

void RoomManager::change(Room& room, Edit edit, Completion done) {
    room.waiting.push_back({std::move(edit), std::move(done)});
    run_pending_edits(room);
}

void RoomManager::run_pending_edits(Room& room) {
    while (!room.busy && !room.waiting.empty()) {
        const Room::PendingEdit pending = std::move(room.waiting.front());
        room.waiting.pop_front();
        try {
            begin(room, pending);
        } catch (const Refused& refused) {
            pending.done(&refused);
        }
    }
}

void RoomManager::begin(Room& room, const Room::PendingEdit& pending) {
    Game draft = room.game;
    Referee referee(draft, moment().now);
    pending.edit(referee);
    if (draft.events().size() == room.game.events().size()) return pending.done(nullptr);

    Change change{{update_since(draft, room.game.events().size(), room.game.stage())}};
    if (referee.rematch()) change.updates.push_back(update_since(*referee.rematch(), 0, Stage::unplayed));
    room.busy = true;
    write(std::move(change),
          [this, &room, draft = std::move(draft), done = pending.done](const Refused* failure) mutable {
              room.busy = false;
              if (failure == nullptr) publish(room, std::move(draft));
              done(failure);
              run_pending_edits(room);
          });
}

void RoomManager::publish(Room& room, Game changed) {
    const std::size_t known = room.game.events().size();
    room.game = std::move(changed);
    for (const Event& event : std::span(room.game.events()).subspan(known)) {
        room.broadcast(message::event(room.game, event, moment()));
        ++metrics_.events[name_of(event.kind)];
        log_game_event(room.game, event);
    }
}

void RoomManager::write(Change change, Completion done) {
    // With every change, so that no stored event is later than the uptime from which a restart goes on.
    change.uptime = moment().now;
    ++writes_under_way_;
    writer_.submit(std::move(change),
                   [this, began = Uptime::Clock::now(), done = std::move(done)](const Refused* failure) {
                       --writes_under_way_;
                       metrics_.count_write(std::chrono::duration<double>(Uptime::Clock::now() - began).count());
                       note_storage(failure);
                       done(failure);
                   });
}

// Nobody can move while the database fails, so the clocks stand still.
void RoomManager::note_storage(const Refused* failure) {
    const bool failing = failure != nullptr;
    if (failing == uptime_.is_paused()) return;
    uptime_.set_paused(failing);
    metrics_.can_write = !failing;
    log_event(failing ? "database-failing" : "database-recovered", {{"cause", failing ? failure->what() : ""}});
    for (const auto& [id, room] : rooms_)
        if (is_on_the_clock(room.game)) room.broadcast(message::clocks(room.game, moment()));
}

void RoomManager::tick() {
    const Moment now = moment();
    bool any_on_the_clock = false;
    for (auto entry = rooms_.begin(); entry != rooms_.end();) {
        Room& room = entry->second;
        room.announce_watchers();
        const bool on_the_clock = is_on_the_clock(room.game);
        any_on_the_clock = any_on_the_clock || on_the_clock;
        if (on_the_clock && !room.busy && !now.paused && room.game.clocks()->has_run_out(now.now))
            change(
                room, [](Referee& referee) { referee.check_time(); }, [](const Refused* /*failure*/) {});
        const bool needed = room.busy || room.is_followed() || on_the_clock || is_listed(room.game);
        entry = needed ? std::next(entry) : rooms_.erase(entry);
    }
    metrics_.games_in_memory = rooms_.size();

    if (Uptime::Clock::now() < next_second_) return;
    next_second_ = Uptime::Clock::now() + std::chrono::seconds(1);
    if ((any_on_the_clock || now.paused) && !is_writing_heartbeat_) write_heartbeat();
    if (!now.paused) expire_games();
}

void RoomManager::stop() {
    if (std::any_of(rooms_.begin(), rooms_.end(), [](const auto& entry) { return is_on_the_clock(entry.second.game); }))
        write_heartbeat();
}

// After a crash, the clocks go on from the last heartbeat. It also finds out when a failing database works again.
void RoomManager::write_heartbeat() {
    is_writing_heartbeat_ = true;
    write({}, [this](const Refused* /*failure*/) { is_writing_heartbeat_ = false; });
}

void RoomManager::expire_games() try {
    const WallTime cutoff = std::chrono::system_clock::now() - expiry_;
    for (const std::string& id : reader_.unplayed_games_untouched_since(cutoff, max_expiries_a_second)) {
        // A game that isn't in memory gets an empty room, so that nobody loads it meanwhile.
        Room& room = insert(Game(id, {}));
        if (room.busy) continue;
        room.busy = true;
        write({.deleted_game = id}, [this, &room](const Refused* failure) {
            room.busy = false;
            const Refused gone(Code::no_game, "the game was never played, and has expired");
            if (failure == nullptr) {
                log_event("expired", {{"game", room.game.id()}});
                room.broadcast(message::expired(room.game));
                room.remove_everyone();
                room.game = Game(room.game.id(), {});
            }
            for (const Room::PendingEdit& pending : std::exchange(room.waiting, {}))
                pending.done(failure == nullptr ? &gone : failure);
        });
    }
} catch (const Refused& failure) {
    note_storage(&failure);
}

std::vector<const Game*> RoomManager::challenges(std::size_t max_count) const {
    std::vector<const Room*> open;
    for (const auto& [id, room] : rooms_) {
        const auto& devices = room.presence().devices;
        if (is_listed(room.game) && (!room.game.clocks() || devices[dark] + devices[light] > 0)) open.push_back(&room);
    }
    std::sort(open.begin(), open.end(), [](const Room* a, const Room* b) { return a->arrival > b->arrival; });
    std::vector<const Game*> games;
    for (const Room* room : std::span(open).first(std::min(max_count, open.size()))) games.push_back(&room->game);
    return games;
}

}  // namespace cathedral::server
