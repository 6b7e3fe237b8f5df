// One player's clock, with Canadian byo-yomi as GTP has it, or a Fischer increment.
#pragma once

#include <chrono>
#include <optional>
#include <string>

namespace cathedral::gtp {

using std::chrono::milliseconds;

// Main time, and then `period_moves` moves in each `period`. With no such moves, the main time is all there is.
struct TimeControl {
    milliseconds main{};
    milliseconds period{};
    int period_moves = 0;

    // For a Fischer clock, which has no periods.
    milliseconds increment{};              // added after each move
    std::optional<milliseconds> max_main;  // which no increment takes the clock above
    std::optional<milliseconds> max_move;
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

// The same for a bot that has kata-time_settings, and so takes fractions of a second.
std::string kata_time_settings_arguments(const TimeControl& control);
std::string exact_time_left_arguments(const Clock& clock);

}  // namespace cathedral::gtp
