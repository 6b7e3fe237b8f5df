// One player's clock, with Canadian byo-yomi as GTP has it.
#pragma once

#include <chrono>
#include <string>

namespace cathedral::gtp {

using std::chrono::milliseconds;

// Main time, and then `period_moves` moves in each `period`. With no such moves, the main time is all there is.
struct TimeControl {
    milliseconds main{};
    milliseconds period{};
    int period_moves = 0;
};

class Clock {
public:
    explicit Clock(const TimeControl& control) : control_(control) { set(control.main, 0); }

    const TimeControl& control() const { return control_; }

    // Of the main time, or of the period once that has begun.
    milliseconds left() const { return left_; }

    // How many moves are still owed in this period; 0 during the main time.
    int moves_owed() const { return moves_owed_; }

    // The longest that the next move may take.
    milliseconds available() const;

    void set(milliseconds left, int moves_owed);

    // Charges one move.
    void spend(milliseconds time);

private:
    void start_period();

    TimeControl control_;
    milliseconds left_{};
    int moves_owed_ = 0;
};

// What a controller sends with time_settings, and after the colour with time_left. GTP's seconds are whole.
std::string time_settings_arguments(const TimeControl& control);
std::string time_left_arguments(Clock clock);

}  // namespace cathedral::gtp
