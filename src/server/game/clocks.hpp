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

    // For correspondence: each move starts with the whole time.
    static Clocks for_each_move(std::chrono::seconds time);

    std::optional<Colour> running() const { return running_; }

    Millis left(Colour colour, Millis now) const;

    // How long until the running clock starts to fall.
    Millis delay(Millis now) const;

    bool has_run_out(Millis now) const { return running_ && left(*running_, now) == Millis::zero(); }

    // When the running clock will run out.
    std::optional<Millis> deadline() const {
        return running_ ? std::optional(since_ + left_[*running_]) : std::nullopt;
    }

    // `from` may lie ahead.
    void start(Colour colour, Millis from);
    void stop(Millis now);

    // No takeback undoes a gift.
    void give(Colour to, Millis time);

    // This and take_back stop the clocks.
    void count_move(Millis now);

    // The granter's clock goes back to what it showed before those moves. Anyone else loses their increments.
    void take_back(int moves, Millis now, std::optional<Colour> granter);

private:
    struct CountedMove {
        std::optional<Colour> earner;       // of the increment
        std::array<Millis, 2> left_before;  // as the turn began
    };

    void refill();

    Millis increment_;
    std::optional<Millis> each_move_;
    std::array<Millis, 2> left_;
    std::optional<Colour> running_;
    Millis since_{};
    std::vector<CountedMove> moves_;
};

}  // namespace cathedral::server
