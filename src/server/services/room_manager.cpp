#include "server/services/room_manager.hpp"

#include <algorithm>
#include <cassert>

#include "server/game/secrets.hpp"
#include "server/monitoring/log.hpp"

namespace cathedral::server {

namespace {

constexpr int max_expiries_a_second = 200;

void ignore_outcome(const Refused* /*failure*/) {}

// Names and ids stay out of the log.
void log_game_event(const Game& game, const Event& event) {
    const std::string detail = event.kind == EventKind::rematch ? log_tag_of(event.text) : event.text;
    log_event(name_of(event.kind),
              {{"game", log_tag_of(game.id())},
               {"number", std::to_string(event.number)},
               {event.kind == EventKind::end ? "winner" : "by", event.by ? std::string(name_of(*event.by)) : ""},
               {"detail", event.kind == EventKind::seated ? "" : detail}});
}

void log_damage(const std::string& id, std::string cause) {
    const std::string tag = log_tag_of(id);
    if (const std::size_t at = cause.find(id); at != std::string::npos) cause.replace(at, id.size(), tag);
    log_event("damaged", {{"game", tag}, {"cause", cause}});
}

}  // namespace

RoomManager::RoomManager(const std::filesystem::path& file, const Settings& settings, Post post, Metrics& metrics)
    : metrics_(metrics),
      expiry_(settings.expire_seconds),
      min_start_wait_(std::chrono::seconds(settings.start_seconds)),
      writer_(file, std::move(post)),
      reader_(file),
      stored_uptime_(reader_.uptime()),
      uptime_(stored_uptime_, std::chrono::seconds(settings.grace_seconds)),
      challenges_(static_cast<std::size_t>(settings.max_challenges)) {
    for (const std::string& id : reader_.timed_games())
        if (find_undamaged(id) != nullptr) uptime_.begin_grace();
    for (const std::string& id : reader_.untimed_challenges(settings.max_challenges))
        if (const Room* room = find_undamaged(id)) update_challenge(*room);
}

Room* RoomManager::find_undamaged(const std::string& id) try { return find(id); } catch (const Refused&) {
    return nullptr;
}

Room* RoomManager::find(const std::string& id) {
    if (const auto found = rooms_.find(id); found != rooms_.end())
        return found->second.game.exists() ? &found->second : nullptr;
    try {
        std::optional<Game> game = reader_.load(id);
        return game ? &insert(std::move(*game)) : nullptr;
    } catch (const Refused& damage) {
        log_damage(id, damage.what());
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
    return rooms_.try_emplace(id, std::move(game)).first->second;
}

void RoomManager::follow(Room& room, Client& client, std::optional<Colour> seat) {
    room.add(client, seat);
    if (seat) update_challenge(room);
}

void RoomManager::unfollow(Client& client) {
    Room* room = client.room;
    if (room == nullptr) return;
    room->remove(client);
    if (!room->is_open_challenge()) challenges_.remove(room->game);
}

void RoomManager::update_challenge(const Room& room) {
    room.is_open_challenge() ? challenges_.add(room.game) : challenges_.remove(room.game);
}

void RoomManager::change(Room& room, Edit edit, Completion done) {
    // First, so that nobody accepts it before the next tick.
    withdraw_abandoned_offer(room);
    room.waiting.push_back({std::move(edit), std::move(done)});
    run_pending_edits(room);
}

void RoomManager::withdraw_abandoned_offer(Room& room) {
    if (!room.has_abandoned_offer()) return;
    const auto withdraw = [&room](Referee& referee) {
        if (room.has_abandoned_offer()) referee.answer(room.game.offer()->by.value(), room.game.offer()->number, false);
    };
    room.waiting.push_back({withdraw, ignore_outcome});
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
    assert(!room.busy);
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
    update_challenge(room);
    for (const Event& event : std::span(room.game.events()).subspan(known)) {
        room.broadcast(message::event(room.game, event, moment()));
        metrics_.events.count(name_of(event.kind));
        log_game_event(room.game, event);
    }
}

void RoomManager::write(Change change, Completion done) {
    // With every change, so that no stored event is later than the uptime from which a restart goes on.
    const Millis uptime = change.uptime = moment().now;
    ++writes_under_way_;
    writer_.submit(std::move(change),
                   [this, uptime, began = Uptime::Clock::now(), done = std::move(done)](const Refused* failure) {
                       --writes_under_way_;
                       metrics_.count_write(std::chrono::duration<double>(Uptime::Clock::now() - began).count());
                       if (failure == nullptr) stored_uptime_ = std::max(stored_uptime_, uptime);
                       note_storage(failure);
                       done(failure);
                   });
}

// Nobody can move while the database fails, so the clocks stand still, from the last write that worked.
void RoomManager::note_storage(const Refused* failure) {
    const bool failing = failure != nullptr;
    if (failing == uptime_.is_paused()) return;
    uptime_.set_paused(failing, stored_uptime_);
    metrics_.can_write = !failing;
    log_event(failing ? "database-failing" : "database-recovered", {{"cause", failing ? failure->what() : ""}});
    announce_clocks();
}

void RoomManager::announce_clocks() {
    for (const auto& [id, room] : rooms_)
        if (room.game.is_on_the_clock()) room.broadcast(message::clocks(room.game, moment()));
}

void RoomManager::enforce_deadlines(Room& room, Millis now) {
    if (room.game.clocks() && room.game.clocks()->has_run_out(now))
        change(
            room, [](Referee& referee) { referee.check_time(); }, ignore_outcome);
    else if (room.game.is_start_overdue(now, min_start_wait_))
        change(
            room, [this](Referee& referee) { referee.check_start(min_start_wait_); }, ignore_outcome);
    else
        withdraw_abandoned_offer(room);
}

void RoomManager::tick() {
    const Moment now = moment();
    if (uptime_.take_outage()) announce_clocks();
    bool any_on_the_clock = false;
    for (auto entry = rooms_.begin(); entry != rooms_.end();) {
        Room& room = entry->second;
        room.announce_watchers();
        const bool on_the_clock = room.game.is_on_the_clock();
        any_on_the_clock = any_on_the_clock || on_the_clock;
        if (!room.busy && !now.paused) enforce_deadlines(room, now.now);
        const bool needed = room.busy || room.is_followed() || on_the_clock || room.game.awaits_start() ||
                            challenges_.contains(room.game);
        entry = needed ? std::next(entry) : rooms_.erase(entry);
    }
    metrics_.games_in_memory = rooms_.size();

    if (Uptime::Clock::now() < next_second_) return;
    next_second_ = Uptime::Clock::now() + std::chrono::seconds(1);
    if ((any_on_the_clock || now.paused) && !is_writing_heartbeat_) write_heartbeat();
    if (!now.paused) expire_games();
}

void RoomManager::stop() {
    if (std::any_of(rooms_.begin(), rooms_.end(),
                    [](const auto& entry) { return entry.second.game.is_on_the_clock(); }))
        write_heartbeat();
}

// After a crash, the clocks go on from the last heartbeat. It also finds out when a failing database works again.
void RoomManager::write_heartbeat() {
    is_writing_heartbeat_ = true;
    write({}, [this](const Refused* /*failure*/) { is_writing_heartbeat_ = false; });
}

void RoomManager::expire_games() try {
    const WallTime cutoff = std::chrono::system_clock::now() - expiry_;
    for (const std::string& id : reader_.unplayed_games_untouched_since(cutoff, max_expiries_a_second)) expire(id);
} catch (const Refused& failure) {
    note_storage(&failure);
}

// The game can be read until it is deleted. A damaged one has an empty room meanwhile, which marks it as busy.
void RoomManager::expire(const std::string& id) {
    Room* const loaded = find_undamaged(id);
    Room& room = loaded != nullptr ? *loaded : insert(Game(id, {}));
    if (room.busy) return;
    room.busy = true;
    write({.deleted_game = id}, [this, &room](const Refused* failure) {
        room.busy = false;
        const Refused gone(Code::no_game, Problem("game-expired", "the game was never played, and has expired"));
        if (failure == nullptr) {
            log_event("expired", {{"game", log_tag_of(room.game.id())}});
            room.broadcast(message::expired(room.game));
            room.remove_everyone();
            challenges_.remove(room.game);
            room.game = Game(room.game.id(), {});
        }
        for (const Room::PendingEdit& pending : std::exchange(room.waiting, {}))
            pending.done(failure == nullptr ? &gone : failure);
    });
}

}  // namespace cathedral::server
