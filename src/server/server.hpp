// The game server: the web app over HTTP, and games over a WebSocket.
#pragma once

#include <functional>
#include <string>

#include "server/net/site.hpp"
#include "server/settings.hpp"

namespace cathedral::server {

struct Ready {
    std::string url;                        // for a browser on this machine
    std::vector<std::string> network_urls;  // for other devices
    std::string database;
    std::string foreign_wal;  // where a log that was not the database's was moved to, or empty
    bool is_behind_wsl_nat = false;
};

// Serves on this thread until SIGINT or SIGTERM, and calls on_ready once it listens. Throws InputError for a bad host
// or a database that isn't ours, and std::runtime_error when it can't listen or can't use the database.
void serve(const Site& site, const Settings& settings, const std::function<void(const Ready&)>& on_ready);

}  // namespace cathedral::server
