#pragma once

#include <array>
#include <optional>
#include <vector>

#include "server/game/record.hpp"

namespace cathedral::server {

// Both players' clocks for one round.
class Clocks {
public:
    explicit Clocks(const TimeControl& control)
        : increment_(control.increment), left_{control.each_round, control.each_round} {}

    std::optional<Colour> running() const { return running_; }

    Millis left(Colour colour, Millis now) const;

    // How long until the running clock starts to fall.
    Millis delay(Millis now) const;

    bool has_run_out(Millis now) const { return running_ && left(*running_, now) == Millis::zero(); }

    // The clocks must be stopped. `from` may lie ahead.
    void start(Colour colour, Millis from);
    void stop(Millis now);

    // These two stop the clocks.
    void count_move(Millis now);
    void take_back(int moves, Millis now);

private:
    Millis increment_;
    std::array<Millis, 2> left_;
    std::optional<Colour> running_;
    Millis since_{};
    std::vector<std::optional<Colour>> earners_;  // for each move, who gained the increment
};

}  // namespace cathedral::server
