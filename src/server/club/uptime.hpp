#pragma once

#include <algorithm>
#include <chrono>
#include <utility>

#include "server/protocol/messages.hpp"

namespace cathedral::server {

// The time that the players' clocks run on. It passes only while the server can take moves, and not in the grace that
// players get to come back after an outage. So a game's record needs no trace of either.
class Uptime {
public:
    using Clock = std::chrono::steady_clock;

    // Only the wall clock goes on while a machine sleeps.
    struct Now {
        Clock::time_point steady;
        std::chrono::system_clock::time_point wall;
    };

    static Now present() { return {Clock::now(), std::chrono::system_clock::now()}; }

    Uptime(Millis so_far, Millis grace, Now now = present()) : total_(so_far), grace_(grace), read_at_(now) {}

    // Must be called several times a second. A longer gap means that the process or the machine was suspended.
    Moment read(Now now = present()) {
        const Clock::duration gap = now.steady - read_at_.steady;
        if (gap >= min_outage || now.wall - read_at_.wall >= min_outage) {
            begin_grace();
            had_outage_ = true;
        } else if (!paused_) {
            const Clock::duration step = std::min<Clock::duration>(gap, max_step);
            const Clock::duration of_grace = std::min(step, grace_left_);
            grace_left_ -= of_grace;
            total_ += step - of_grace;
        }
        read_at_ = now;
        return {std::chrono::duration_cast<Millis>(total_), paused_, std::chrono::ceil<Millis>(grace_left_)};
    }

    void begin_grace() { grace_left_ = grace_; }

    // Whether a suspension has begun a grace since this was last asked.
    bool take_outage() { return std::exchange(had_outage_, false); }

    // Stops or starts the time, at the last moment at which a write is known to have worked.
    void set_paused(bool paused, Millis last_stored, Now now = present()) {
        read(now);
        total_ = last_stored;
        paused_ = paused;
    }

    bool is_paused() const { return paused_; }

private:
    static constexpr Millis max_step{500};
    static constexpr std::chrono::seconds min_outage{10};  // about when the page gives up a silent connection

    Clock::duration total_;
    Clock::duration grace_;
    Clock::duration grace_left_{};
    Now read_at_;
    bool paused_ = false;
    bool had_outage_ = false;
};

}  // namespace cathedral::server
