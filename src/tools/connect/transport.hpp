// Bytes to and from a server, over TCP or TLS.
#pragma once

#include <chrono>
#include <functional>
#include <optional>
#include <span>

#include "os/descriptor.hpp"
#include "tools/connect/address.hpp"
#include "tools/connect/tls.hpp"

namespace cathedral::connect {

using Time = std::chrono::steady_clock::time_point;

inline Time now() { return std::chrono::steady_clock::now(); }

// For anything that the server should do at once.
inline Time reply_deadline() { return now() + std::chrono::seconds(20); }

// How to reach the server.
struct Route {
    Address address;
    std::optional<Trust> trust;  // for a secure address
    std::function<bool()> should_stop;
};

// Each call blocks. It throws Disconnected on a failure, TimedOut at the deadline, and arena::Stopped when asked to.
class Transport {
public:
    explicit Transport(const Route& route);

    void set_deadline(Time deadline) { deadline_ = deadline; }

    // Zero at the end.
    std::size_t read(std::span<char> bytes);
    std::size_t write(std::span<const char> bytes);

    bool has_input() const;

private:
    void dial();
    void wait_for(short events) const;
    std::size_t through_tls(const std::function<int()>& call) const;

    const Route& route_;
    Time deadline_;
    os::Descriptor socket_;
    TlsSession tls_;
};

}  // namespace cathedral::connect
