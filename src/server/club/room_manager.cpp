#include "server/club/room_manager.hpp"

#include <algorithm>
#include <cassert>

#include "server/club/game_log.hpp"
#include "server/club/service.hpp"
#include "server/storage/game_lists.hpp"

namespace cathedral::server {

namespace {

// The limits on the seats that players have taken in the draft. In the transaction, no two requests can race past them.
void add_seat_limits(std::vector<Work>& work, const Game& before, const Game& draft, int max_games) {
    if (draft.is_over()) return;
    for (const Colour colour : both_colours) {
        if (before.seat(colour) && before.seat(colour)->holder.player) continue;
        const std::optional<PlayerCard> player = draft.player(colour);
        if (!player || player->house) continue;
        const auto& invited = draft.terms().opponent;
        work.emplace_back([key = player->key, invited, max_games](Sql& sql) {
            require_within_game_limit(sql, key, max_games);
            if (invited) require_within_challenge_limit(sql, key, invited->key);
        });
    }
}

}  // namespace

RoomManager::RoomManager(Journal& journal, const Settings& settings, Metrics& metrics,
                         const std::vector<Service*>& services)
    : journal_(journal),
      settings_(settings),
      metrics_(metrics),
      services_(services),
      challenges_(static_cast<std::size_t>(settings.max_challenges)) {
    journal_.on_pause_changed = [this] { announce_clocks(); };
    for (const std::string& id : timed_games(journal_.sql()))
        if (find_undamaged(id) != nullptr) journal_.uptime().begin_grace();
    for (const std::string& id : untimed_challenges(journal_.sql(), settings.max_challenges))
        if (const Room* room = find_undamaged(id)) update_challenge(*room);
}

Room* RoomManager::find_undamaged(const std::string& id) try { return find(id); } catch (const Refused&) {
    return nullptr;
}

Room* RoomManager::find(const std::string& id) {
    if (const auto found = rooms_.find(id); found != rooms_.end())
        return found->second.game.exists() ? &found->second : nullptr;
    try {
        std::optional<Game> game = load_game(journal_.sql(), id);
        return game ? &insert(std::move(*game)) : nullptr;
    } catch (const Refused& damage) {
        log_damage(id, damage.what());
        throw;
    }
}

const Game* RoomManager::peek(const std::string& id) const {
    const auto found = rooms_.find(id);
    return found != rooms_.end() && found->second.game.exists() ? &found->second.game : nullptr;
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
    std::vector<Game> drafts;
    Referee referee(drafts.emplace_back(room.game), moment().now);
    pending.edit(referee);
    if (update_between(room.game, drafts.front()).is_empty()) return pending.done(nullptr);

    std::vector<Work> limits;
    add_seat_limits(limits, room.game, drafts.front(), settings_.max_player_games);
    if (const auto& rematch = referee.rematch()) {
        add_seat_limits(limits, Game(), *rematch, settings_.max_player_games);
        // First, so that it can be opened as soon as anyone hears of it.
        drafts.insert(drafts.begin(), *rematch);
    }
    store(std::move(drafts), std::move(limits), pending.done);
}

void RoomManager::start_games(const std::vector<NewGame>& games, Work work, Completion done) {
    std::vector<Game> drafts;
    for (const NewGame& game : games) {
        assert(game.players[dark].key != game.players[light].key && !game.terms.opponent);
        Referee referee(drafts.emplace_back(game.id, game.terms), moment().now);
        for (const Colour colour : both_colours) referee.seat(Holder::of(game.players[colour]), colour);
    }
    store(std::move(drafts), work ? std::vector{std::move(work)} : std::vector<Work>(), std::move(done));
}

// Each draft's room is busy meanwhile. A new game gets an empty one.
void RoomManager::store(std::vector<Game> drafts, std::vector<Work> work, Completion done) {
    Change change{.work = std::move(work)};
    std::vector<Room*> rooms;
    for (const Game& draft : drafts) {
        const auto found = rooms_.find(draft.id());
        Room& room = found != rooms_.end() ? found->second : insert(Game(draft.id(), draft.terms()));
        assert(!room.busy);
        room.busy = true;
        rooms.push_back(&room);
        change.updates.push_back(update_between(room.game, draft));
    }
    journal_.write(std::move(change),
                   [this, rooms, drafts = std::move(drafts), done = std::move(done)](const Refused* failure) mutable {
                       for (std::size_t index = 0; index < rooms.size() && failure == nullptr; ++index)
                           publish(*rooms[index], std::move(drafts[index]));
                       for (Room* room : rooms) {
                           room->busy = false;
                           if (room->is_stale) refresh(*room);
                       }
                       done(failure);
                       for (Room* room : rooms) run_pending_edits(*room);
                   });
}

void RoomManager::publish(Room& room, Game changed) {
    const std::size_t known = room.game.events().size();
    const bool has_rated_end = changed.terms().rated && changed.is_over() && !room.game.is_over();
    room.game = std::move(changed);
    update_challenge(room);
    if (room.game.events().size() == known) challenges_.rewrite();
    for (const Event& event : std::span(room.game.events()).subspan(known)) {
        if (room.is_followed()) room.broadcast(message::event(room.game, event, moment()));
        metrics_.events.count(event.kind());
        log_game_event(room.game, event);
    }
    if (has_rated_end) {
        refresh(room);
        if (room.game.rating_changes()) room.broadcast(message::rated(room.game));
    }
    for (Service* service : services_) service->on_game_changed(room.game, known);
}

void RoomManager::abandon_games_of(PlayerKey player, const Completion& done) {
    std::vector<std::string> ids;
    try {
        ids = challenges_to(journal_.sql(), player, -1);
        for (std::string& id : unfinished_games_of(journal_.sql(), player)) ids.push_back(std::move(id));
    } catch (const Refused& failure) {
        return done(&failure);
    }

    struct Progress {
        int waiting = 1;  // for the loop below, and for each game
        std::optional<Refused> failure;
    };

    const auto count_one = [progress = std::make_shared<Progress>(), done](int more, const Refused* failure) {
        if (failure != nullptr && !progress->failure) progress->failure = *failure;
        progress->waiting += more;
        if (progress->waiting == 0) done(progress->failure ? &*progress->failure : nullptr);
    };
    for (const std::string& id : ids) {
        Room* room = find_undamaged(id);
        if (room == nullptr) continue;
        count_one(1, nullptr);
        change(
            *room, [player](Referee& referee) { referee.abandon(player); },
            [count_one](const Refused* failure) { count_one(-1, failure); });
    }
    count_one(-1, nullptr);
}

void RoomManager::refresh_games_of(PlayerKey player) {
    for (auto& [id, room] : rooms_) {
        // A draft may be seating the player.
        if (room.busy) room.is_stale = true;
        if (!room.busy && room.game.concerns(player)) refresh(room);
    }
}

// No write of this game may be under way. If the read fails, the old names and ratings will do.
void RoomManager::refresh(Room& room) try {
    room.is_stale = false;
    if (!room.game.exists()) return;
    if (std::optional<Game> stored = load_game(journal_.sql(), room.game.id())) room.game = std::move(*stored);
    if (challenges_.contains(room.game)) challenges_.rewrite();
} catch (const Refused& damage) {
    log_damage(room.game.id(), damage.what());
}

}  // namespace cathedral::server
