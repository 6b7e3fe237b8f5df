// The HTTP server. Only server.cpp compiles Boost.Beast.
#pragma once

#include <functional>
#include <string>

#include "server/site.hpp"

namespace cathedral::server {

// Browsers send the cookies of every other program on localhost, so this is generous.
inline constexpr unsigned largest_header_bytes = 32 * 1024;
inline constexpr unsigned largest_body_bytes = 16 * 1024;

struct Settings {
    std::string host = "127.0.0.1";  // an IP address, or localhost
    int port = 8420;                 // 0 for any that is free
    int idle_seconds = 30;           // to send a whole request, or to take more of a reply
    int most_connections = 1000;
};

// Serves on this thread until SIGINT or SIGTERM. Calls on_ready, with the address for a browser, once it listens.
// Throws InputError for a bad host, and std::runtime_error when it can't listen.
void serve(const Site& site, const Settings& settings, const std::function<void(const std::string&)>& on_ready);

}  // namespace cathedral::server
