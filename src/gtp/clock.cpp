#include "gtp/clock.hpp"

#include <algorithm>

namespace cathedral::gtp {

void Clock::set(milliseconds left, int moves_owed) {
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

}  // namespace cathedral::gtp
