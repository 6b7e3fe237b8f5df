#include "tools/connect/connection.hpp"

#include <algorithm>
#include <thread>
#include <utility>

#include "json/json.hpp"
#include "tools/arena/client.hpp"
#include "tools/connect/errors.hpp"

namespace cathedral::connect {

Json object_in(const std::string& text) {
    constexpr int max_depth = 32;
    try {
        Json value = parse_json<Json>(text, max_depth);
        return value.is_object() ? value : Json::object();
    } catch (const std::exception&) {
        return Json::object();
    }
}

std::string message_of(const Json& error) { return arena::printable(error.value("message", "")); }

Connection::Connection(const Route& route, const std::string& token, std::function<void(const Json&)> listener)
    : socket_(route, token), listener_(std::move(listener)), hello_(receive(reply_deadline())) {}

Json Connection::ask(const std::string& type, Json fields) {
    fields["type"] = type;
    socket_.send(json_text(fields));
    const Time deadline = reply_deadline();
    while (true) {
        Json message = receive(deadline);
        if (message["type"] == "ok") return message;
        if (message["type"] == "error") {
            if (message["code"] == "storage" || message["code"] == "rate") throw Disconnected(message_of(message));
            throw RequestRefused(message_of(message));
        }
        listener_(message);
    }
}

void Connection::wait(Time deadline) { listener_(receive(deadline)); }

// A read can't be left half done, so this asks for a message to end on.
void Connection::catch_up() {
    if (socket_.has_input()) ask("ping");
}

Json Connection::receive(Time deadline) {
    Json message = object_in(socket_.receive(deadline));
    if (!message.contains("type")) throw Disconnected("it doesn't speak Cathedral's protocol");
    return message;
}

void Backoff::wait(const Route& route) {
    using namespace std::chrono_literals;
    constexpr std::chrono::milliseconds shortest = 100ms;
    constexpr std::chrono::milliseconds longest = 3s;
    const bool has_worked = now() - last_try_ > longest;
    delay_ = has_worked ? shortest : std::clamp(2 * delay_, shortest, longest);
    last_try_ = now() + delay_;
    while (now() < last_try_) {
        if (route.should_stop()) throw arena::Stopped();
        std::this_thread::sleep_for(shortest / 2);
    }
}

}  // namespace cathedral::connect
