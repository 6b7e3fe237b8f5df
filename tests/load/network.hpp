// WebSockets to a port on loopback, and timers, on one thread. Only network.cpp has to compile Boost.Beast.
#pragma once

#include <chrono>
#include <cstdint>
#include <functional>
#include <memory>
#include <string>
#include <string_view>

namespace cathedral::load {

using Clock = std::chrono::steady_clock;
using Seconds = std::chrono::duration<double>;

class Network {
public:
    using Listener = std::function<void(std::string_view)>;
    using Send = std::function<void(std::string)>;

    explicit Network(std::uint16_t port);
    ~Network();

    // The connection lasts as long as the network. Send nothing before the first message has arrived.
    // With no token it is a guest's.
    Send connect(Listener on_message, Listener on_failure, const std::string& token = "");

    // Waits for the reply's body. Throws unless its status is 200.
    std::string post(const std::string& path, const std::string& body);

    void at(Clock::time_point time, std::function<void()> action);

    // False if the deadline came first.
    bool run_until(const std::function<bool()>& done, Clock::time_point deadline);

private:
    struct Parts;
    std::unique_ptr<Parts> parts_;
};

}  // namespace cathedral::load
