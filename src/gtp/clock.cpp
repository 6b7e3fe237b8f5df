#include "gtp/clock.hpp"

#include <algorithm>
#include <cassert>

namespace cathedral::gtp {

namespace {

std::chrono::seconds whole(milliseconds time) { return std::chrono::floor<std::chrono::seconds>(time); }

std::string exact(milliseconds time) {
    const std::string thousandths = std::to_string(1000 + time.count() % 1000).substr(1);
    return std::to_string(whole(time).count()) + (thousandths == "000" ? "" : "." + thousandths);
}

}  // namespace

milliseconds Clock::available() const {
    const milliseconds time = moves_owed_ == 0 && control_.period_moves > 0 ? left_ + control_.period : left_;
    return std::min(time, control_.max_move.value_or(time));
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
    left_ = std::min(left_ + control_.increment, control_.max_main.value_or(milliseconds::max()));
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

std::string kata_time_settings_arguments(const TimeControl& control) {
    assert(!control.max_main && !control.max_move);
    if (control.increment > milliseconds::zero())
        return "fischer " + exact(control.main) + " " + exact(control.increment);
    if (control.period_moves == 0) return "absolute " + exact(control.main);
    return "canadian " + exact(control.main) + " " + exact(control.period) + " " + std::to_string(control.period_moves);
}

std::string exact_time_left_arguments(const Clock& clock) {
    return exact(clock.left()) + " " + std::to_string(clock.moves_owed());
}

}  // namespace cathedral::gtp
