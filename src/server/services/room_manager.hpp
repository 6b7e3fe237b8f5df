#pragma once

#include <filesystem>
#include <unordered_map>

#include "server/monitoring/metrics.hpp"
#include "server/services/challenge_list.hpp"
#include "server/services/room.hpp"
#include "server/services/uptime.hpp"
#include "server/settings.hpp"

namespace cathedral::server {

// The games in memory, kept in step with the database. A room that nobody follows may go at the next tick.
class RoomManager {
public:
    RoomManager(const std::filesystem::path& file, const Settings& settings, Post post, Metrics& metrics);

    // Null if there is no such game. Throws Refused if it can't be read.
    Room* find(const std::string& id);

    // The room of a game that may not exist yet. The terms count only if it doesn't.
    Room& find_or_create(const std::string& id, const Terms& terms);

    // The client must follow nothing else.
    void follow(Room& room, Client& client, std::optional<Colour> seat);
    void unfollow(Client& client);

    // Stores what the edit adds, then tells the followers, and then calls `done`.
    void change(Room& room, Edit edit, Completion done);

    // Ends games on time, withdraws abandoned offers, deletes expired ones and frees memory. To be called several times
    // a second.
    void tick();

    // Stores the uptime for the last time.
    void stop();

    bool is_writing() const { return writes_under_way_ > 0; }

    Moment moment() { return uptime_.read(); }

    const std::string& challenge_list() { return challenges_.text(); }

private:
    Room* find_undamaged(const std::string& id);
    Room& insert(Game&& game);
    void update_challenge(const Room& room);
    void enforce_deadlines(Room& room, Millis now);
    void withdraw_abandoned_offer(Room& room);
    void run_pending_edits(Room& room);
    void begin(Room& room, const Room::PendingEdit& pending);
    void publish(Room& room, Game changed);
    void write(Change change, Completion done);
    void note_storage(const Refused* failure);
    void write_heartbeat();
    void announce_clocks();
    void expire_games();
    void expire(const std::string& id);

    Metrics& metrics_;
    std::chrono::seconds expiry_;
    Millis min_start_wait_;
    Writer writer_;
    Store reader_;  // In WAL mode, a reader never waits for a writer.
    Millis stored_uptime_;
    Uptime uptime_;
    std::unordered_map<std::string, Room> rooms_;
    ChallengeList challenges_;
    int writes_under_way_ = 0;
    bool is_writing_heartbeat_ = false;
    Uptime::Clock::time_point next_second_;
};

}  // namespace cathedral::server
