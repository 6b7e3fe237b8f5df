#include "released_gil.hpp"

#include <pthread.h>

#include <chrono>
#include <exception>
#include <stdexcept>
#include <thread>

namespace cathedral::python {

namespace {

using namespace std::chrono_literals;

// Taking the GIL from a busy thread costs 5 ms.
constexpr auto time_between_looks = 100ms;

std::atomic<int> running_searches = 0;
std::atomic<bool> is_exiting = false;
unsigned long main_thread = 0;  // the only one that runs signal handlers

// Python before 3.14 ends a daemon thread that asks for the GIL during shutdown, by unwinding its stack. That would
// abort the process, so the thread sleeps here instead.
[[gnu::noinline]] void take_gil(PyThreadState* state) {
    struct Sleeper {
        ~Sleeper() {
            while (is_unwinding) std::this_thread::sleep_for(1h);
        }

        bool is_unwinding = true;
    } sleeper;

    PyEval_RestoreThread(state);
    sleeper.is_unwinding = false;
}

class ReleasedGil {
public:
    explicit ReleasedGil(const Usage& usage) : usage_(usage) { release(); }

    bool should_stop() {
        if (has_raised_ || usage_.stop_requested || is_exiting) return true;
        if (!gets_signals_ || std::chrono::steady_clock::now() < next_look_) return false;
        acquire();
        has_raised_ = PyErr_CheckSignals() != 0;
        release();
        return has_raised_;
    }

    void acquire() {
        --running_searches;
        take_gil(state_);
    }

    bool has_raised() const { return has_raised_; }

private:
    void release() {
        ++running_searches;
        state_ = PyEval_SaveThread();
        next_look_ = std::chrono::steady_clock::now() + time_between_looks;
    }

    const Usage& usage_;
    const bool gets_signals_ = PyThread_get_thread_ident() == main_thread;
    PyThreadState* state_ = nullptr;
    std::chrono::steady_clock::time_point next_look_;
    bool has_raised_ = false;
};

}  // namespace

void Usage::require_idle() const {
    if (is_busy) throw std::runtime_error("this object is busy in another call; give each thread its own");
}

void without_gil(Usage& usage, const std::function<void(const ShouldStop&)>& work) {
    const Lease lease(usage);
    usage.stop_requested = false;
    std::exception_ptr failure;
    ReleasedGil gil(usage);
    try {
        work([&gil] { return gil.should_stop(); });
    } catch (const std::exception&) {
        failure = std::current_exception();
    }
    gil.acquire();
    if (gil.has_raised()) throw nb::python_error();
    if (failure) std::rethrow_exception(failure);
}

void prepare_for_searches() {
    main_thread = nb::cast<unsigned long>(nb::module_::import_("threading").attr("main_thread")().attr("ident"));
    pthread_atfork(nullptr, nullptr, [] {
        main_thread = PyThread_get_thread_ident();
        running_searches = 0;
    });
    // Or else a daemon thread would search on while the process destroys the network under it.
    Py_AtExit([] {
        is_exiting = true;
        while (running_searches > 0) std::this_thread::sleep_for(1ms);
    });
}

}  // namespace cathedral::python
