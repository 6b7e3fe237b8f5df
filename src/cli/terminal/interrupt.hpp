#pragma once

namespace cathedral::cli {

// While one lives, the first SIGINT or SIGTERM asks for a stop, and a second ends the program as usual.
// Only one may live at a time.
class InterruptGuard {
public:
    InterruptGuard();
    InterruptGuard(const InterruptGuard&) = delete;
    InterruptGuard& operator=(const InterruptGuard&) = delete;
    ~InterruptGuard();

    // Cheap, and safe on any thread.
    static bool raised();
};

}  // namespace cathedral::cli
