#pragma once

#include <string>
#include <string_view>

namespace cathedral::connect {

// Where a server is.
struct Address {
    bool is_secure = false;
    std::string host;  // in lower case, and without an IPv6 address's brackets
    int port = 0;
    std::string path;        // of the app, with a slash at each end
    std::string tournament;  // its id, if the URL was a link to one

    // The Host header.
    std::string authority() const;

    // The same for every way to write the address: `https://play.example.org/`.
    std::string url() const;

    bool is_this_machine() const;
};

// Takes any link to the app, or the socket's own ws:// or wss:// address. Throws InputError.
Address parse_address(std::string_view url);

bool is_ip_address(const std::string& host);

}  // namespace cathedral::connect
