#pragma once

#include <chrono>
#include <functional>
#include <list>
#include <unordered_set>

#include "server/club/client.hpp"
#include "server/game/referee.hpp"
#include "server/protocol/messages.hpp"
#include "server/storage/writer.hpp"

namespace cathedral::server {

// Works on a copy of the game, which replaces it once the new events are stored. It may throw Refused.
using Edit = std::function<void(Referee&)>;

// A game in memory, and those who follow it. The game holds only what is on the disk.
class Room {
public:
    explicit Room(Game stored) : game(std::move(stored)) {}

    void add(Client& client, std::optional<Colour> seat);
    void remove(Client& client);
    void remove_everyone();

    void broadcast(std::string text) const;

    // Watchers are counted out in one go, or a crowd's arrival would take the square of its size in messages.
    void announce_watchers();

    Presence presence() const;
    // By colour: whether the player has been here, if only for a moment. A phone that waits soon goes to sleep.
    std::array<bool, 2> have_come() const;

    bool is_followed() const { return !followers_.empty(); }

    // It is listed and waiting. One with a clock needs its maker here as well.
    bool is_open_challenge() const;

    // Whether a timed rematch is on offer from a player who is not here, and so would not know that it had begun.
    bool has_abandoned_offer() const;

    // False if that player spoke a moment ago.
    bool may_say_phrase(Colour colour);

    struct PendingEdit {
        Edit edit;
        Completion done;
    };

    Game game;
    bool busy = false;      // while a change is being written, the next ones wait
    bool is_stale = false;  // a player changed during that write
    std::list<PendingEdit> waiting;

private:
    void count(const Client& client, int change);

    std::unordered_set<Client*> followers_;
    Presence presence_;
    std::array<bool, 2> have_come_{};
    bool has_unannounced_watchers_ = false;
    std::array<std::optional<std::chrono::steady_clock::time_point>, 2> spoke_at_;
};

}  // namespace cathedral::server
