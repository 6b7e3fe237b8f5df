#include "server/game/clocks.hpp"

#include <algorithm>
#include <cassert>

namespace cathedral::server {

namespace {

// Handing back increments never brings a clock below this, so a takeback can't lose the match outright.
constexpr Millis min_after_takeback = std::chrono::seconds(5);

}  // namespace

Clocks Clocks::for_each_move(std::chrono::seconds time) {
    Clocks clocks({.each_round = time});
    clocks.each_move_ = time;
    return clocks;
}

Millis Clocks::left(Colour colour, Millis now) const {
    if (running_ != colour || now < since_) return left_[colour];
    return std::max(left_[colour] - (now - since_), Millis::zero());
}

Millis Clocks::delay(Millis now) const { return running_ && now < since_ ? since_ - now : Millis::zero(); }

void Clocks::start(Colour colour, Millis from) {
    assert(!running_);
    running_ = colour;
    since_ = from;
}

void Clocks::stop(Millis now) {
    if (running_) left_[*running_] = left(*running_, now);
    running_.reset();
}

void Clocks::give(Colour to, Millis time) {
    left_[to] += time;
    for (CountedMove& move : moves_) move.left_before[to] += time;
}

void Clocks::count_move(Millis now) {
    moves_.push_back({running_, left_});
    stop(now);
    if (const auto earner = moves_.back().earner) left_[*earner] += increment_;
    refill();
}

void Clocks::take_back(int moves, Millis now, std::optional<Colour> granter) {
    stop(now);
    for (; moves > 0 && !moves_.empty(); --moves) {
        const CountedMove& move = moves_.back();
        if (move.earner) {
            Millis& time = left_[*move.earner];
            time = std::max(time - increment_, std::min(time, min_after_takeback));
        }
        if (granter) left_[*granter] = move.left_before[*granter];
        moves_.pop_back();
    }
    refill();
}

void Clocks::refill() {
    if (each_move_) left_.fill(*each_move_);
}

}  // namespace cathedral::server
