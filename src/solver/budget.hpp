// Counts a search's work, and says when it must stop.
#pragma once

#include <cstdint>
#include <functional>
#include <limits>

namespace cathedral {

struct SolveLimits {
    // A node is a position visited, or a few steps of a packing search. Only the calling thread's count.
    std::uint64_t nodes = std::numeric_limits<std::uint64_t>::max();

    // Polled about every 20 microseconds, and only from the calling thread.
    std::function<bool()> should_stop;
};

namespace solver {

class Budget {
public:
    // The limits must outlive the search.
    void start(const SolveLimits& limits) {
        limits_ = &limits;
        first_node_ = nodes();
        steps_ = first_node_ * steps_per_node;
        next_poll_ = steps_;
        stopped_ = false;
    }

    // These return false once the search must stop. Whatever is computed after that is meaningless.
    bool spend_node() { return spend(steps_per_node); }

    bool spend_nodes(std::uint64_t nodes) { return spend(nodes * steps_per_node); }

    bool spend_step() { return spend(1); }

    bool stopped() const { return stopped_; }

    // Stops a running search until resume() is called.
    void interrupt() { stopped_ = true; }

    void resume() { stopped_ = false; }

    std::uint64_t nodes() const { return steps_ / steps_per_node; }

private:
    static constexpr unsigned steps_per_node = 8;
    static constexpr unsigned steps_per_poll = 16 * steps_per_node;

    bool spend(std::uint64_t steps) {
        if (steps_ >= next_poll_ && !stopped_) {
            next_poll_ = steps_ + steps_per_poll;
            stopped_ = nodes() - first_node_ >= limits_->nodes || (limits_->should_stop && limits_->should_stop());
        }
        if (!stopped_) steps_ += steps;
        return !stopped_;
    }

    const SolveLimits* limits_ = nullptr;
    std::uint64_t steps_ = 0;
    std::uint64_t first_node_ = 0;
    std::uint64_t next_poll_ = 0;
    bool stopped_ = false;
};

}  // namespace solver
}  // namespace cathedral
