#pragma once

#include <set>
#include <unordered_map>

#include "server/club/club.hpp"
#include "server/lobby/quick_pairing.hpp"

namespace cathedral::server {

// Those who wait for any opponent. A connection has one seek at most, which holds a game of its address's quota.
class Seeks {
public:
    explicit Seeks(Club& club) : club_(club) {}

    // Throws Refused, and then leaves an earlier seek as it was.
    void add(const Call& call, const Fields& fields);
    void withdraw(Client& client);

    // For a new name or rating.
    void refresh(const PlayerCard& player);

    // Starts a game for each pair that can be made.
    void pair();

    // How many players wait on each of the terms that are most sought.
    Json counts() const;

private:
    struct Waiting {
        PlayerCard player;
        SeekTerms terms;
        Uptime::Clock::time_point since;
    };

    void start(const Waiting& first, const Waiting& second);
    void tell_of_game(PlayerKey player, const std::string& id);

    Club& club_;
    std::unordered_map<Client*, Waiting> waiting_;
    std::set<PlayerKey> starting_;  // those whose game is being stored
};

}  // namespace cathedral::server
