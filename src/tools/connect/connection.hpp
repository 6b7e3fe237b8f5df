// The server's protocol, as docs/reference/protocol.md has it.
#pragma once

#include <functional>
#include <nlohmann/json.hpp>

#include "tools/connect/web_client.hpp"

namespace cathedral::connect {

using Json = nlohmann::json;

// Empty unless it is a JSON object.
Json object_in(const std::string& text);

// The server's words for an error, fit for a terminal.
std::string message_of(const Json& error);

// Everything here throws as WebSocket does.
class Connection {
public:
    // The listener gets every message that is not a reply, from within the other methods.
    Connection(const Route& route, const std::string& token, std::function<void(const Json&)> listener);

    const Json& hello() const { return hello_; }

    // The `ok` reply. Throws RequestRefused for an error, or Disconnected if that error will pass.
    Json ask(const std::string& type, Json fields = Json::object());

    // For one message.
    void wait(Time deadline);

    // Takes in whatever has come, and waits for nothing else. That keeps a busy client's connection alive.
    void catch_up();

private:
    Json receive(Time deadline);

    WebSocket socket_;
    std::function<void(const Json&)> listener_;
    Json hello_;
};

// The waits between tries to connect. The longest is well within the time for which a restart holds the clocks.
class Backoff {
public:
    // Throws arena::Stopped when asked to.
    void wait(const Route& route);

private:
    std::chrono::milliseconds delay_{};
    Time last_try_;
};

}  // namespace cathedral::connect
