#pragma once

#include <cstdint>
#include <string>

namespace cathedral::server {

// A player's row in the database. It never leaves the server.
using PlayerKey = std::int64_t;

// Whose a connection is.
struct Identity {
    PlayerKey key = 0;
    std::string id;
    std::string name;
    bool bot = false;
    std::int64_t device = 0;  // its key
};

// What anyone may know of a player.
struct PlayerCard {
    PlayerKey key = 0;
    std::string id;
    std::string name;
    int rating = 1500;
    bool provisional = true;
    bool bot = false;
    bool house = false;  // a bot that the server runs itself, and which is always present
};

// What a rated game did to one player's rating.
struct RatingChange {
    int before = 0;
    int after = 0;
};

}  // namespace cathedral::server
