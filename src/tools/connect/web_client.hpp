// HTTP and WebSocket. Everything here throws as Transport does.
#pragma once

#include <memory>
#include <string>

#include "tools/connect/transport.hpp"

namespace cathedral::connect {

struct HttpReply {
    unsigned status = 0;
    std::string body;
    std::string location;

    // For a status that was not hoped for.
    std::string complaint() const;
};

// The path is below the app's.
HttpReply post_json(const Route& route, const std::string& path, const std::string& body);

class WebSocket {
public:
    // Also throws TokenRefused.
    WebSocket(const Route& route, const std::string& token);
    WebSocket(const WebSocket&) = delete;
    WebSocket& operator=(const WebSocket&) = delete;
    ~WebSocket();

    void send(const std::string& text);

    // Answers the server's pings while it waits.
    std::string receive(Time deadline);

    // Whether bytes have come, which may be no more than a ping.
    bool has_input() const;

private:
    struct Parts;
    std::unique_ptr<Parts> parts_;
};

}  // namespace cathedral::connect
