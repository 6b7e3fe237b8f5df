#pragma once

#include <unordered_map>
#include <vector>

#include "server/club/challenge_list.hpp"
#include "server/club/journal.hpp"
#include "server/club/room.hpp"

namespace cathedral::server {

class Service;

// A game that the server starts between two players.
struct NewGame {
    std::string id;  // from random_id
    Terms terms;
    std::array<PlayerCard, 2> players;  // by colour
};

// The games in memory, kept in step with the database. A room that nobody follows may go at the next tick.
// room_upkeep.cpp has what happens as time passes.
class RoomManager {
public:
    // The services hear of each change.
    RoomManager(Journal& journal, const Settings& settings, Metrics& metrics, const std::vector<Service*>& services);

    // Null if there is no such game. Throws Refused if it can't be read.
    Room* find(const std::string& id);

    // Null for a damaged game too.
    Room* find_undamaged(const std::string& id);

    // Null unless it is in memory.
    const Game* peek(const std::string& id) const;

    // The room of a game that may not exist yet. The terms count only if it doesn't.
    Room& find_or_create(const std::string& id, const Terms& terms);

    // The client must follow nothing else.
    void follow(Room& room, Client& client, std::optional<Colour> seat);
    void unfollow(Client& client);

    // Stores what the edit adds, then tells the followers and the services, and then calls `done`.
    void change(Room& room, Edit edit, Completion done);

    // Stores the games and then does the work, if any, in one transaction. The services hear of them before `done`.
    // No limit on a player's games applies, unless the work checks it.
    void start_games(const std::vector<NewGame>& games, Work work, Completion done);

    // Ends all of a player's unfinished games, and the challenges to them. `done` hears of the first failure.
    void abandon_games_of(PlayerKey player, const Completion& done);

    // Reads that player's name and rating again, for the games in memory.
    void refresh_games_of(PlayerKey player);

    // Ends games on time, withdraws abandoned offers, deletes expired ones and frees memory. To be called several times
    // a second.
    void tick();

    // Stores the uptime for the last time.
    void stop();

    Moment moment() { return journal_.moment(); }

    const std::string& challenge_list() { return challenges_.text(); }

private:
    Room& insert(Game&& game);
    void update_challenge(const Room& room);
    void run_pending_edits(Room& room);
    void begin(Room& room, const Room::PendingEdit& pending);
    void store(std::vector<Game> drafts, std::vector<Work> work, Completion done);
    void publish(Room& room, Game changed);
    void refresh(Room& room);

    void enforce_deadlines(Room& room, Millis now);
    void withdraw_abandoned_offer(Room& room);
    void announce_clocks();
    void each_second(Millis now);
    void end_overdue_correspondence(Millis now);
    bool has_correspondence();
    void expire(const std::string& id);

    Journal& journal_;
    const Settings& settings_;
    Metrics& metrics_;
    const std::vector<Service*>& services_;
    std::unordered_map<std::string, Room> rooms_;
    ChallengeList challenges_;
    Uptime::Clock::time_point next_second_;
};

}  // namespace cathedral::server
