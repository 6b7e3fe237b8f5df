#include "gtp/clock.hpp"

#include <algorithm>
#include <cassert>

namespace cathedral::gtp {

namespace {

std::chrono::seconds whole(milliseconds time) { return std::chrono::floor<std::chrono::seconds>(time); }

}  // namespace

milliseconds Clock::available() const {
    return moves_owed_ == 0 && control_.period_moves > 0 ? left_ + control_.period : left_;
}

void Clock::set(milliseconds left, int moves_owed) {
    assert(left >= milliseconds::zero() && moves_owed >= 0);
    left_ = left;
    moves_owed_ = moves_owed;
    if (moves_owed == 0 && left <= milliseconds::zero()) start_period();
}

void Clock::spend(milliseconds time) {
    if (moves_owed_ == 0 && time > left_) {
        time -= left_;
        start_period();
    }
    left_ = std::max(left_ - time, milliseconds::zero());
    if (moves_owed_ > 0 && --moves_owed_ == 0) start_period();
}

void Clock::start_period() {
    left_ = control_.period_moves > 0 ? control_.period : milliseconds::zero();
    moves_owed_ = control_.period_moves;
}

std::string time_settings_arguments(const TimeControl& control) {
    return std::to_string(whole(control.main).count()) + " " + std::to_string(whole(control.period).count()) + " " +
           std::to_string(control.period_moves);
}

std::string time_left_arguments(Clock clock) {
    // With under a second of main time, the period is the better guide.
    clock.set(whole(clock.left()), clock.moves_owed());
    return std::to_string(whole(clock.left()).count()) + " " + std::to_string(clock.moves_owed());
}

}  // namespace cathedral::gtp
