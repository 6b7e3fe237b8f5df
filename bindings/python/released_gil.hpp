// Long work that lets other Python threads run, and that Ctrl-C still stops.
#pragma once

#include <atomic>
#include <functional>

#include "module.hpp"

namespace cathedral::python {

// Keeps two calls from using one of the core's objects at once, and lets another thread end the one that runs.
struct Usage {
    // Throws std::runtime_error.
    void require_idle() const;

    bool is_busy = false;  // guarded by the GIL
    std::atomic<bool> stop_requested = false;
};

// Marks an object as busy while it lasts. It is made and destroyed with the GIL held.
class Lease {
public:
    // Throws std::runtime_error if the object is busy.
    explicit Lease(Usage& usage) : usage_(usage) {
        usage.require_idle();
        usage.is_busy = true;
    }

    Lease(const Lease&) = delete;
    Lease& operator=(const Lease&) = delete;

    ~Lease() { usage_.is_busy = false; }

private:
    Usage& usage_;
};

using ShouldStop = std::function<bool()>;

// Runs the work, which must touch no Python object, without the GIL. If a signal handler raises an exception, the work
// is told to stop, and that exception is thrown once it has. Throws std::runtime_error if the object is busy.
void without_gil(Usage& usage, const std::function<void(const ShouldStop&)>& work);

// Once, when the module is imported.
void prepare_for_searches();

}  // namespace cathedral::python
