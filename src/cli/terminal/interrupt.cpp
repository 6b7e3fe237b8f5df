#include "cli/terminal/interrupt.hpp"

#include <atomic>
#include <csignal>

namespace cathedral::cli {

namespace {

std::atomic<bool> was_raised = false;

void handle_with(void (*handler)(int)) {
    std::signal(SIGINT, handler);
    std::signal(SIGTERM, handler);
}

void note_signal(int /*signal*/) {
    was_raised = true;
    handle_with(SIG_DFL);
}

}  // namespace

InterruptGuard::InterruptGuard() {
    was_raised = false;
    handle_with(note_signal);
}

InterruptGuard::~InterruptGuard() { handle_with(SIG_DFL); }

bool InterruptGuard::raised() { return was_raised.load(std::memory_order_relaxed); }

}  // namespace cathedral::cli
