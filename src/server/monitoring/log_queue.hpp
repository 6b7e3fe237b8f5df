#pragma once

#include <chrono>
#include <condition_variable>
#include <memory>
#include <mutex>
#include <string>

namespace cathedral::server {

// Writes to a pipe or a terminal on a thread of its own, so that a reader who stalls holds up nobody else.
class LogQueue {
public:
    LogQueue(int descriptor, std::size_t max_bytes);
    LogQueue(const LogQueue&) = delete;
    LogQueue& operator=(const LogQueue&) = delete;

    // Doesn't wait: the thread may be in a write that never ends.
    ~LogQueue();

    // False, with nothing added, if more than `max_bytes` would then be waiting.
    bool try_push(const std::string& text);

    // Waits until all is written, but no longer than that.
    void flush(std::chrono::milliseconds timeout);

private:
    struct Shared {
        std::mutex mutex;
        std::condition_variable changed;
        std::string waiting;
        bool is_writing = false;
        bool is_closed = false;
    };

    static void work(Shared& shared, int descriptor);

    std::size_t max_bytes_;
    std::shared_ptr<Shared> shared_ = std::make_shared<Shared>();
};

}  // namespace cathedral::server
