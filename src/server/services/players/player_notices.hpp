#pragma once

#include <chrono>
#include <set>

#include "server/club/club.hpp"

namespace cathedral::server {

// Brings connections, games and tournaments into line with a player who was renamed, barred or deleted. Each step can
// be repeated, and the notice in the database is closed last, so a crash or a failing disk only delays it.
class PlayerNotices {
public:
    explicit PlayerNotices(Club& club) : club_(club) {}

    // Looks for notices twice a second.
    void tick();

    // Deletes the caller, replies, and then closes the connection.
    void delete_caller(const Call& call);

private:
    // `done` is called whether it worked or not.
    void act_on(PlayerKey player, const Client* spared, const std::function<void()>& done);

    Club& club_;
    std::multiset<PlayerKey> under_way_;
    std::chrono::steady_clock::time_point next_look_;
};

}  // namespace cathedral::server
