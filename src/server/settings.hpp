// What the flags of `cathedral serve` set. docs/reference/commands.md lists them.
#pragma once

#include <cstddef>
#include <string>
#include <vector>

namespace cathedral::server {

// The limits let a classroom of 100 play from one address, where each browser opens six connections to load the app.
struct Settings {
    std::string host = "127.0.0.1";  // an IP address, or localhost
    int port = 8420;                 // 0 for any that is free
    std::string database;            // empty for the port's default file
    std::vector<std::string> proxies;
    std::vector<std::string> origins;
    std::vector<std::string> metrics_readers;  // besides this machine
    bool log_addresses = false;
    bool house_bots = false;

    std::size_t max_message_bytes = 4096;
    int max_nesting = 8;
    int message_rate = 20;
    int address_rate = 1000;
    int max_connections = 20'000;
    int max_address_connections = 1000;
    int max_address_games = 1000;
    int max_address_players = 300;     // an hour
    int max_address_tournaments = 20;  // an hour
    int max_player_games = 100;        // unfinished
    int max_challenges = 1000;
    std::size_t max_backlog_bytes = std::size_t{256} * 1024;
    int idle_seconds = 30;
    int start_seconds = 60;
    int grace_seconds = 30;
    int expire_seconds = 7 * 24 * 3600;
};

}  // namespace cathedral::server
