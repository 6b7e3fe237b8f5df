#pragma once

#include <algorithm>
#include <chrono>

#include "server/protocol/messages.hpp"

namespace cathedral::server {

// The time that the players' clocks run on. It passes only while the server can take moves.
class Uptime {
public:
    using Clock = std::chrono::steady_clock;

    explicit Uptime(Millis so_far, Clock::time_point now = Clock::now()) : total_(so_far), read_at_(now) {}

    // Must be called several times a second. A longer gap means that the process or the machine was suspended.
    Moment read(Clock::time_point now = Clock::now()) {
        if (!paused_) total_ += std::min<Clock::duration>(now - read_at_, std::chrono::milliseconds(500));
        read_at_ = now;
        return {std::chrono::duration_cast<Millis>(total_), paused_};
    }

    void set_paused(bool paused, Clock::time_point now = Clock::now()) {
        read(now);
        paused_ = paused;
    }

    bool is_paused() const { return paused_; }

private:
    Clock::duration total_;
    Clock::time_point read_at_;
    bool paused_ = false;
};

}  // namespace cathedral::server
