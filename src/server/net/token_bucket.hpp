#pragma once

#include <algorithm>
#include <cassert>
#include <chrono>

namespace cathedral::server {

// A token bucket: it holds `capacity`, and takes `period` to fill from empty.
class TokenBucket {
public:
    using Clock = std::chrono::steady_clock;

    TokenBucket(double capacity, std::chrono::seconds period)
        : capacity_(capacity), each_second_(capacity / static_cast<double>(period.count())), left_(capacity) {
        assert(capacity >= 1 && period.count() > 0);
    }

    // That many a second, with bursts of ten seconds' worth.
    static TokenBucket of_rate(int rate) { return {10.0 * rate, std::chrono::seconds(10)}; }

    bool take(Clock::time_point now = Clock::now()) {
        left_ = left_at(now);
        counted_at_ = now;
        if (left_ < 1) return false;
        --left_;
        return true;
    }

    void refund() { ++left_; }

    bool is_full(Clock::time_point now = Clock::now()) const { return left_at(now) >= capacity_; }

private:
    double left_at(Clock::time_point now) const {
        return std::min(capacity_, left_ + each_second_ * std::chrono::duration<double>(now - counted_at_).count());
    }

    double capacity_;
    double each_second_;
    double left_;
    Clock::time_point counted_at_;
};

}  // namespace cathedral::server
