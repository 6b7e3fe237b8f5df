#pragma once

#include <filesystem>
#include <unordered_map>

#include "server/monitoring/metrics.hpp"
#include "server/services/room.hpp"
#include "server/services/uptime.hpp"

namespace cathedral::server {

// The games in memory, kept in step with the database. A room that nobody follows may go at the next tick.
class RoomManager {
public:
    RoomManager(const std::filesystem::path& file, std::chrono::seconds expiry, Post post, Metrics& metrics);

    // Null if there is no such game. Throws Refused if it can't be read.
    Room* find(const std::string& id);

    // The room of a game that may not exist yet. The terms count only if it doesn't.
    Room& find_or_create(const std::string& id, const Terms& terms);

    // Stores what the edit adds, then tells the followers, and then calls `done`.
    void change(Room& room, Edit edit, Completion done);

    // Ends games on time, deletes expired ones and frees memory. To be called several times a second.
    void tick();

    // Stores the uptime for the last time.
    void stop();

    bool is_writing() const { return writes_under_way_ > 0; }

    Moment moment() { return uptime_.read(); }

    // The newest first.
    std::vector<const Game*> challenges(std::size_t max_count) const;

private:
    Room& insert(Game&& game);
    void run_pending_edits(Room& room);
    void begin(Room& room, const Room::PendingEdit& pending);
    void publish(Room& room, Game changed);
    void write(Change change, Completion done);
    void note_storage(const Refused* failure);
    void write_heartbeat();
    void expire_games();

    Metrics& metrics_;
    std::chrono::seconds expiry_;
    Writer writer_;
    Store reader_;  // In WAL mode, a reader never waits for a writer.
    Uptime uptime_;
    std::unordered_map<std::string, Room> rooms_;
    std::uint64_t arrivals_ = 0;
    int writes_under_way_ = 0;
    bool is_writing_heartbeat_ = false;
    Uptime::Clock::time_point next_second_;
};

}  // namespace cathedral::server
