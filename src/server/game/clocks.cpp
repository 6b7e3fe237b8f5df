#include "server/game/clocks.hpp"

#include <algorithm>

namespace cathedral::server {

namespace {

// Handing back increments never brings a clock below this, so agreeing to a takeback can't lose the match outright.
constexpr Millis min_after_takeback = std::chrono::seconds(5);

}  // namespace

Millis Clocks::left(Colour colour, Millis now) const {
    if (running_ != colour || now < since_) return left_[colour];
    return std::max(left_[colour] - (now - since_), Millis::zero());
}

Millis Clocks::delay(Millis now) const { return running_ && now < since_ ? since_ - now : Millis::zero(); }

void Clocks::start(Colour colour, Millis from) {
    running_ = colour;
    since_ = from;
}

void Clocks::stop(Millis now) {
    if (running_) left_[*running_] = left(*running_, now);
    running_.reset();
}

void Clocks::count_move(Millis now) {
    earners_.push_back(running_);
    stop(now);
    if (const auto earner = earners_.back()) left_[*earner] += increment_;
}

void Clocks::take_back(int moves, Millis now) {
    stop(now);
    for (; moves > 0 && !earners_.empty(); --moves) {
        if (const auto earner = earners_.back()) {
            Millis& time = left_[*earner];
            time = std::max(time - increment_, std::min(time, min_after_takeback));
        }
        earners_.pop_back();
    }
}

}  // namespace cathedral::server
